#include "server/core/input_buffer.h"

#include <utility>

namespace marble {

void InputBuffer::put(Tick tick, Input input, Tick due) {
    if (tick >= due) {
        if (tick - due < horizon) {
            entry_for(tick) = Entry{tick, input};
        }
    } else if (tick > due - horizon && (!last_ || tick > last_->tick)) {
        last_ = Entry{tick, input};
    }
}

InputBuffer::Taken InputBuffer::take(Tick tick) {
    const std::optional<Entry> entry = std::exchange(entry_for(tick), std::nullopt);
    if (entry && entry->tick == tick) {
        last_ = entry;
        return {entry->input, false};
    }
    return {last_ && tick - last_->tick <= repeat_limit ? last_->input : Input{}, true};
}

} // namespace marble
