#include "tests/support/event_follower.h"

#include "common/text/encoding.h"
#include "tests/support/process.h"

#include <netinet/in.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <stdexcept>
#include <utility>

namespace marble::test {

EventFollower::EventFollower(std::uint16_t port, const std::string& last_event_id)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    const std::string request = "GET /events HTTP/1.1\r\n" +
                                (last_event_id.empty() ? "" : "Last-Event-ID: " + last_event_id + "\r\n") +
                                "\r\n";
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        send(socket_, request.data(), request.size(), MSG_NOSIGNAL) < 0 ||
        !eventually([this] { return text().find("\r\n\r\n") != std::string::npos; })) {
        close(socket_);
        throw std::runtime_error{"/events does not answer"};
    }
}

EventFollower::~EventFollower() {
    close(socket_);
}

const std::string& EventFollower::text() {
    std::array<char, 65'536> buffer{};
    for (;;) {
        const ssize_t size = recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (size <= 0) {
            has_ended_ = size == 0 || errno != EAGAIN;
            return text_;
        }
        text_.append(buffer.data(), static_cast<std::size_t>(size));
    }
}

std::vector<ReceivedEvent> EventFollower::events() {
    const std::string_view all = text();
    std::vector<ReceivedEvent> events;
    ReceivedEvent event;
    for (const std::string_view line : split_lines(all.substr(0, all.rfind("\n\n") + 1))) {
        const std::string_view value = line.substr(line.find(' ') + 1);
        if (line.starts_with("id: ")) {
            event.id = value;
        } else if (line.starts_with("event: ")) {
            event.type = value;
        } else if (line.starts_with("data: ")) {
            event.data = value;
            events.push_back(std::exchange(event, {}));
        }
    }
    return events;
}

bool EventFollower::has_ended() {
    text();
    return has_ended_;
}

} // namespace marble::test
