// Extras over real UDP, each with a socket of its own.
#pragma once

#include "common/udp/socket.h"
#include "tests/support/extra.h"

#include <deque>
#include <functional>

namespace marble {

class Throng {
public:
    explicit Throng(std::uint16_t port);

    /// A hundred at a time, until so many play.
    void grow_to(std::size_t players, const ArenaChoice& arena = {});
    std::size_t playing() const;

    /// At 60 frames a second, with each extra's frames at a moment of its own. It throws if the condition
    /// does not come true within a minute.
    void play_until(const std::function<bool()>& condition);
    void play(Time time);

private:
    struct Member {
        UdpSocket socket;
        Extra extra;
        std::size_t frames = 0;
    };

    void add(const ArenaChoice& arena);

    Address server_;
    std::deque<Member> members_;
};

} // namespace marble
