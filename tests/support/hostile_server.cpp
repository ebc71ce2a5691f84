#include "tests/support/hostile_server.h"

#include "common/net/wire.h"
#include "common/rules/checksum.h"
#include "common/rules/modes.h"

namespace marble::test {
namespace {

constexpr Address server_address{{1}, default_port};

} // namespace

HostileServer::HostileServer(const LevelCache& cache)
    : client({.server_addresses = {server_address},
              .server_name = "hostile",
              .names = {"Ada"},
              .level_cache = cache},
             Secret{1}, {}) {
    HandshakeAcceptor acceptor{Secret{0, 2}, Secret{3}};
    for (Outbox out; !channel_; out.datagrams.clear()) {
        client.update({}, now);
        for (const Datagram& datagram : client.take_datagrams()) {
            const auto is_taken = [](SessionId /*id*/) { return false; };
            if (const auto pending =
                    acceptor.receive(*read_connectionless(datagram.bytes), datagram, now, is_taken, out)) {
                channel_ = pending->channel;
            }
        }
        for (const Datagram& datagram : out.datagrams) {
            client.receive(datagram, now);
        }
    }
}

void HostileServer::send_packet(ByteView packet) {
    const std::size_t size = std::min(packet.size(), max_datagram_size - SecureChannel::max_overhead);
    client.receive({server_address, channel_->seal(packet.first(size))}, now);
}

void HostileServer::send_reliable(ByteView message) {
    while (!message.empty()) {
        const ByteView piece = message.first(std::min(message.size(), max_fragment_size));
        message = message.subspan(piece.size());
        send(ReliableFragment{fragment_++, message.empty(), piece});
    }
}

void HostileServer::send_snapshot(const Round& round) {
    Round sent = round; // As the client will read it.
    std::ranges::fill(sent.touches, std::nullopt);
    for (Slot slot = 0; slot < sent.world.marbles.size(); ++slot) {
        if (Marble& marble = sent.world.marbles[slot]; !sent.in_use(slot)) {
            marble.position = marble.velocity = {};
        }
    }
    for (Slot slot = 0; slot < sent.players.size(); ++slot) {
        if (!sent.in_use(slot)) {
            sent.players[slot].input = Input{};
        }
    }
    send_snapshot(round.tick, encode(Snapshot{round_, static_cast<std::uint32_t>(checksum(sent)), sent}));
}

void HostileServer::send_snapshot(Tick tick, ByteView encoded) {
    encoded = encoded.first(std::min(encoded.size(), max_snapshot_size));
    for (std::size_t index = 0; index < count_fragments(encoded); ++index) {
        send(fragment_of(encoded, index, tick, {}));
    }
}

void HostileServer::begin_round(const Setup& setup, const std::string& level_text) {
    ++round_;
    if (round_ == 1) {
        send_reliable(*shared(Welcome{{0}}));
    }
    send_reliable(*shared(RoundStart{round_, std::string{setup.mode->name}, setup.tuning, setup.capacity,
                                     setup.level->name, *key_from_hex(level_hash(*setup.level)),
                                     level_text.size(), setup.level->signs, setup.rules}));
    send_reliable(*shared(LevelFile{level_text}));
}

void HostileServer::pass_frame(Time time) {
    now += time;
    client.update({Input{70, -30, true}}, now);
    client.poses();
    client.download();
    client.is_spectating();
    client.take_datagrams();
    if (on_frame) {
        on_frame();
    }
}

void HostileServer::send(const decltype(ServerPacket::body)& body) {
    const auto stamp = static_cast<std::uint16_t>(now / std::chrono::milliseconds{1});
    send_packet(encode(ServerPacket{{stamp, echoes ? std::optional{stamp} : std::nullopt}, body}));
}

} // namespace marble::test
