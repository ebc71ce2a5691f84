#include "tests/support/webrtc_peer.h"

#include "common/sim/tick.h"
#include "server/web/stun.h"

namespace marble::test {
namespace {

const DtlsContext& browser_context() {
    static const DtlsContext context;
    return context;
}

} // namespace

Bytes binding_request(std::string_view ice_password) {
    Bytes request{0, 1, 0, 0, 0x21, 0x12, 0xa4, 0x42, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 6, 0, 24};
    std::ranges::copy(bytes_of("marble:a-browser-s-ufrag"), std::back_inserter(request));
    sign_stun_message(request, ice_password);
    return request;
}

WebRtcPeer::WebRtcPeer()
    : dtls_(browser_context(),
            [this](ByteView bytes) { outgoing_.emplace_back(bytes.begin(), bytes.end()); }) {
    dtls_.connect();
}

void WebRtcPeer::receive(ByteView datagram) {
    dtls_.receive(datagram, [this](ByteView packet) {
        packets_received.emplace_back(packet.begin(), packet.end());
        if (channel_) {
            channel_->receive(
                packet, [this](ByteView message) { messages.emplace_back(message.begin(), message.end()); });
        }
    });
    if (!channel_ && dtls_.is_open()) {
        channel_.emplace([this](ByteView packet) {
            packets_sent.emplace_back(packet.begin(), packet.end());
            dtls_.send(packet);
        });
    }
}

std::vector<Bytes> WebRtcPeer::take_datagrams() {
    if (channel_) {
        channel_->flush();
    }
    return std::exchange(outgoing_, {});
}

WebRtcNetwork::WebRtcNetwork(const PeerLimits& limits)
    : server(limits, [this](const Datagram& datagram) { sent.push_back(datagram); }) {}

void WebRtcNetwork::tick() {
    now += Ticks{1};
    server.update(now);
    do {
        for (const Datagram& datagram : std::exchange(sent, {})) {
            if (const auto peer = peers.find(datagram.peer); peer != peers.end()) {
                peer->second.receive(datagram.bytes);
            }
        }
        for (auto& [address, peer] : peers) {
            for (const Bytes& bytes : peer.take_datagrams()) {
                deliver(address, bytes);
            }
        }
    } while (!sent.empty());
}

WebRtcPeer& WebRtcNetwork::join(const Address& address) {
    WebRtcPeer& peer = peers[address];
    tick();
    tick();
    return peer;
}

void WebRtcNetwork::deliver(const Address& from, ByteView bytes) {
    server.receive({from, bytes.first(std::min(bytes.size(), max_datagram_size))}, now,
                   [this](const Datagram& datagram) { delivered.push_back(datagram); });
}

} // namespace marble::test
