// A client of server-sent events, on loopback.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace marble::test {

struct ReceivedEvent {
    std::string id;
    std::string type;
    std::string data;
};

class EventFollower {
public:
    /// Asks for `/events`, and returns once the response's header has come.
    explicit EventFollower(std::uint16_t port, const std::string& last_event_id = "");
    EventFollower(const EventFollower&) = delete;
    EventFollower& operator=(const EventFollower&) = delete;
    ~EventFollower();

    /// Returns all that has come so far, the header too, and never waits.
    const std::string& text();
    /// Returns the events that have come whole so far, and never waits.
    std::vector<ReceivedEvent> events();
    /// Returns true once the server has closed the connection.
    bool has_ended();

private:
    int socket_;
    std::string text_;
    bool has_ended_ = false;
};

} // namespace marble::test
