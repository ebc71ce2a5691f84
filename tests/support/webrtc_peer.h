// A browser's end of WebRTC, made of the server's own parts, for tests that need no browser.
#pragma once

#include "server/web/webrtc_server.h"

#include <utility>

namespace marble::test {

using namespace server;

/// Returns a STUN binding request that is as large as a browser's.
Bytes binding_request(std::string_view ice_password);

class WebRtcPeer {
public:
    /// Starts the DTLS handshake.
    WebRtcPeer();

    void receive(ByteView datagram);
    /// Returns the UDP datagrams that are to be sent.
    std::vector<Bytes> take_datagrams();

    DtlsSession& dtls() { return dtls_; }
    /// There is a channel once the DTLS handshake has ended.
    std::optional<DataChannel>& channel() { return channel_; }

    std::vector<Bytes> messages;
    /// The SCTP packets that were sent and received.
    std::vector<Bytes> packets_sent;
    std::vector<Bytes> packets_received;

private:
    std::vector<Bytes> outgoing_;
    DtlsSession dtls_;
    std::optional<DataChannel> channel_;
};

/// A `WebRtcServer` and its peers, on virtual time, with nothing lost between them.
struct WebRtcNetwork {
    explicit WebRtcNetwork(const PeerLimits& limits = {});

    /// Lets a tick pass, and passes datagrams both ways until there are no more.
    void tick();
    /// Adds a peer, and gives it time to connect.
    WebRtcPeer& join(const Address& address);
    void deliver(const Address& from, ByteView bytes);

    Time now = std::chrono::hours{1};
    /// What the server has sent, and no peer has taken yet.
    std::vector<Datagram> sent;
    /// The game's datagrams that the server has handed on.
    std::vector<Datagram> delivered;
    WebRtcServer server;
    std::map<Address, WebRtcPeer> peers;
};

} // namespace marble::test
