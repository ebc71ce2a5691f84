#include "common/http/event_stream.h"

#include "common/base/parse_number.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::inline http {

void EventStream::publish(std::string_view type, std::string_view data) {
    const std::scoped_lock lock{mutex_};
    events_.push_back(fmt::format("id: {}\nevent: {}\ndata: {}\n\n", next_id(), type, data));
    if (events_.size() > capacity) {
        events_.pop_front();
        ++first_id_;
    }
    for (const auto& weak : listeners_) {
        if (const auto listener = weak.lock()) {
            (*listener)();
        }
    }
}

EventStream::Cursor EventStream::cursor_after(std::string_view last_event_id) const {
    const std::scoped_lock lock{mutex_};
    const std::optional<Cursor> last = parse_number<Cursor>(last_event_id);
    return last && *last < next_id() ? *last + 1 : next_id();
}

std::string EventStream::read(Cursor& cursor) const {
    const std::scoped_lock lock{mutex_};
    std::string text;
    for (cursor = std::max(cursor, first_id_); cursor < next_id(); ++cursor) {
        text += events_[cursor - first_id_];
    }
    return text;
}

void EventStream::subscribe(std::weak_ptr<const Listener> listener) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(listeners_, [](const auto& other) { return other.expired(); });
    listeners_.push_back(std::move(listener));
}

} // namespace marble::inline http
