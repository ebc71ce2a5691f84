#include "client/core/input_history.h"

#include <algorithm>

namespace marble::client {

void InputHistory::fill_to(Tick tick, const LocalInput& input) {
    for (std::size_t player = 0; player < players_; ++player) {
        latches_[player].note(input[player]);
    }
    newest_ = std::max(newest_, tick - span);
    while (newest_ < tick) {
        LocalInput next{};
        std::ranges::transform(latches_, next.begin(), &InputLatch::take);
        if (at(newest_) != next) {
            changed_ = newest_;
        }
        newest_ = newest_.next();
        entries_[newest_.count % entries_.size()] = Entry{newest_, next};
    }
}

std::optional<LocalInput> InputHistory::at(Tick tick) const {
    const std::optional<Entry>& entry = entries_[tick.count % entries_.size()];
    return entry && entry->tick == tick ? std::optional{entry->input} : std::nullopt;
}

InputBatch InputHistory::take_batch(Ticks still_in_time) {
    InputBatch batch{.first_tick = newest_.next(), .players = players_, .inputs = {}, .steady = is_steady()};
    for (Ticks age{}; age < std::min(newest_ - confirmed_, max_batch_ticks); ++age) {
        const std::optional<LocalInput> input = at(newest_ - age);
        if (!input || (age > still_in_time && input != at(batch.first_tick))) {
            break;
        }
        batch.first_tick = newest_ - age;
    }
    for (Tick tick = batch.first_tick; tick <= newest_; tick = tick.next()) {
        const LocalInput input = at(tick).value_or(LocalInput{});
        batch.inputs.append(std::span{input}.first(players_));
    }
    return batch;
}

} // namespace marble::client
