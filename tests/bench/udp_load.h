// A load of `LiteClient`s over real UDP, each with a socket of its own, and with WebRTC round their datagrams
// if that is asked for.
#pragma once

#include "common/transport/socket.h"
#include "tests/support/lite_client.h"
#include "tests/support/webrtc_peer.h"

#include <deque>
#include <functional>

namespace marble::test {

class UdpLoad {
public:
    explicit UdpLoad(std::uint16_t port, TransportKind transport = TransportKind::Udp);

    /// Adds clients in batches, until so many play.
    void grow_to(std::size_t players, const ArenaChoice& arena = {});
    std::size_t playing() const;

    /// Plays at 60 frames a second, with each client's frames at a moment of its own. It throws if the
    /// condition does not come true within a minute.
    void play_until(const std::function<bool()>& condition);
    void play(Time time);

    /// Clients over UDP claim this much more ping than they have.
    Time added_ping{};

private:
    struct Member {
        UdpSocket socket;
        LiteClient lite_client;
        std::unique_ptr<WebRtcPeer> webrtc;
        std::size_t frames = 0;
    };

    void add(const ArenaChoice& arena);
    void receive(Member& member, Time now) const;
    void send(Member& member) const;

    Address server_;
    TransportKind transport_;
    std::deque<Member> members_;
};

} // namespace marble::test
