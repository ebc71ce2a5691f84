#include "tests/bench/udp_load.h"

#include "common/transport/addresses.h"
#include "common/transport/clock.h"
#include "tools/harness/bot_driver.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <stdexcept>
#include <thread>

namespace marble::test {

using namespace tools;

UdpLoad::UdpLoad(std::uint16_t port, TransportKind transport)
    : server_(ipv4_loopback(port)), transport_(transport) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

void UdpLoad::add(const ArenaChoice& arena) {
    auto socket = UdpSocket::open(ipv4_loopback(0));
    if (!socket) {
        throw std::runtime_error{socket.error().message};
    }
    members_.push_back({std::move(*socket), LiteClient{server_, members_.size(), real_time(), arena},
                        transport_ == TransportKind::WebRtc ? std::make_unique<WebRtcPeer>() : nullptr});
}

void UdpLoad::receive(Member& member, Time now) const {
    member.socket.receive_waiting([&](const Datagram& datagram) {
        if (!member.webrtc) {
            member.lite_client.receive(datagram, now, added_ping);
            return;
        }
        member.webrtc->receive(datagram.bytes);
        for (const Bytes& message : std::exchange(member.webrtc->messages, {})) {
            member.lite_client.receive({server_, ByteView{message}}, now);
        }
    });
}

void UdpLoad::send(Member& member) const {
    for (const Datagram& datagram : member.lite_client.take_datagrams()) {
        if (!member.webrtc) {
            member.socket.send(datagram);
        } else if (auto& channel = member.webrtc->channel()) {
            channel->send(datagram.bytes);
        }
    }
    if (member.webrtc) {
        if (!member.webrtc->channel()) {
            member.webrtc->dtls().retransmit_if_due();
        }
        for (const Bytes& bytes : member.webrtc->take_datagrams()) {
            member.socket.send({server_, ByteView{bytes}});
        }
        member.webrtc->packets_sent.clear();
        member.webrtc->packets_received.clear();
    }
}

void UdpLoad::grow_to(std::size_t players, const ArenaChoice& arena) {
    // The server makes only four DTLS key exchanges in a tick.
    const int batch = transport_ == TransportKind::WebRtc ? 4 : 100;
    while (members_.size() < players) {
        for (int more = 0; more < batch && members_.size() < players; ++more) {
            add(arena);
        }
        play_until([&] { return playing() == members_.size(); });
    }
}

std::size_t UdpLoad::playing() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        members_, [](const Member& member) { return member.lite_client.is_playing(); }));
}

void UdpLoad::play_until(const std::function<bool()>& condition) {
    constexpr int shifts = 8;
    const Time start = real_time();
    for (Time next = start; !condition();) {
        if (next - start > std::chrono::minutes{1}) {
            throw std::runtime_error{
                fmt::format("only {} of {} clients could get in", playing(), members_.size())};
        }
        DataChannel::run_timers(real_time());
        for (std::size_t shift = 0; shift < shifts; ++shift) {
            std::this_thread::sleep_for(next - real_time());
            next = std::max(next + usual_frame_time / shifts, real_time() - usual_frame_time);
            for (std::size_t number = shift; number < members_.size(); number += shifts) {
                Member& member = members_[number];
                const Time now = real_time();
                // Asking in vain is a good part of what the load costs, and snapshots come every third frame.
                // SCTP's acknowledgements come at any time.
                ++member.frames;
                if (!member.lite_client.is_playing() || member.webrtc || member.frames % 3 == 0) {
                    receive(member, now);
                }
                member.lite_client.update(now);
                send(member);
            }
        }
    }
}

void UdpLoad::play(Time time) {
    play_until([end = real_time() + time] { return real_time() >= end; });
}

} // namespace marble::test
