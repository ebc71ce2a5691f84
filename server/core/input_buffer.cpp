#include "server/core/input_buffer.h"

#include <utility>

namespace marble::server {

void InputBuffer::put(Tick tick, Input input, Tick due) {
    const Entry entry{tick, input};
    if (tick >= due) {
        // Rivals may already have been told of it, so input cannot be taken back.
        std::optional<Entry>& place = waiting_[index(tick)];
        if (tick - due < horizon && (!place || place->tick != tick)) {
            place = entry;
        }
        return;
    }
    if (assumed_[index(tick)] == entry) {
        assumed_[index(tick)].reset();
    }
    if (tick > due - horizon && (!last_ || tick > last_->tick)) {
        last_ = entry;
    }
}

bool InputBuffer::was_promised(Tick tick, Input input) const {
    return promised_ && input == promised_->input && tick > promised_->tick &&
           tick <= promised_->tick + steady_input_span;
}

InputBuffer::Taken InputBuffer::take(Tick tick) {
    const int never_borne_out = assumed_[index(tick)] ? 1 : 0;
    assumed_[index(tick)].reset();
    const std::optional<Entry> entry = std::exchange(waiting_[index(tick)], std::nullopt);
    if (entry && entry->tick == tick) {
        last_ = entry;
        return {entry->input, never_borne_out};
    }
    const Input input = last_ && tick - last_->tick <= repeat_limit ? last_->input : Input{};
    if (was_promised(tick, input)) {
        assumed_[index(tick)] = Entry{tick, input};
        return {input, never_borne_out};
    }
    return {input, never_borne_out + 1};
}

std::optional<Input> InputBuffer::upcoming(Tick tick) const {
    std::optional<Input> newest;
    for (Ticks ahead{1}; ahead <= max_upcoming && waiting(tick + ahead); ++ahead) {
        newest = waiting(tick + ahead);
    }
    return newest;
}

} // namespace marble::server
