#include "client/core/input_log.h"

#include <algorithm>

namespace marble {

void InputLog::fill_to(Tick tick, const LocalInput& input) {
    // At a high frame rate most frames hold no tick. A tap that fell in such a frame goes to the next tick.
    for (std::size_t player = 0; player < players_; ++player) {
        unused_[player] = input[player] != Input{} ? input[player] : unused_[player];
    }
    newest_ = std::max(newest_, tick - span);
    for (LocalInput next = unused_; newest_ < tick; next = input, unused_ = {}) {
        newest_ = newest_.next();
        entries_[newest_.count % entries_.size()] = Entry{newest_, next};
    }
}

std::optional<LocalInput> InputLog::at(Tick tick) const {
    const std::optional<Entry>& entry = entries_[tick.count % entries_.size()];
    return entry && entry->tick == tick ? std::optional{entry->input} : std::nullopt;
}

InputBatch InputLog::take_batch() {
    const Ticks owed = std::min(std::max(newest_ - confirmed_, unsent()), Ticks{max_input_ticks_per_packet});
    InputBatch batch{.first_tick = newest_.next(), .inputs = {}};
    while (newest_ - batch.first_tick < owed - Ticks{1} && at(batch.first_tick - Ticks{1})) {
        batch.first_tick = batch.first_tick - Ticks{1};
    }
    for (Tick tick = batch.first_tick; tick <= newest_; tick = tick.next()) {
        const LocalInput input = at(tick).value_or(LocalInput{});
        batch.inputs.insert(batch.inputs.end(), input.data(), input.data() + players_);
    }
    sent_ = newest_;
    return batch;
}

} // namespace marble
