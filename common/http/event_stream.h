// A stream of server-sent events, which one thread publishes and any number of HTTP clients follow.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace marble::inline http {

/// Each reader has only a cursor, which is the id of the next event that it wants. So a slow reader costs no
/// memory, and one that reconnects goes on where it was.
class EventStream {
public:
    /// This many of the latest events are kept. A reader that is further behind skips the older ones.
    static constexpr std::size_t capacity = 1000;

    using Cursor = std::uint64_t;
    /// It is called on the publisher's thread, and must not wait.
    using Listener = std::function<void()>;

    explicit EventStream(Cursor first_id) : first_id_(first_id) {}

    /// Adds an event, and never waits for a reader. Neither text may hold a line break.
    void publish(std::string_view type, std::string_view data);

    /// Returns the cursor that follows the id in a client's header `Last-Event-ID`. If that is no id, the
    /// cursor is at the next event to come.
    Cursor cursor_after(std::string_view last_event_id) const;
    /// Returns the events from the cursor on, as `text/event-stream`, and moves the cursor past them.
    std::string read(Cursor& cursor) const;
    /// Calls the listener after each event, for as long as it lives.
    void subscribe(std::weak_ptr<const Listener> listener);

private:
    Cursor next_id() const { return first_id_ + events_.size(); }

    mutable std::mutex mutex_;
    /// The id of the oldest event that is kept.
    Cursor first_id_;
    std::deque<std::string> events_;
    std::vector<std::weak_ptr<const Listener>> listeners_;
};

} // namespace marble::inline http
