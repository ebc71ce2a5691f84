// WebRTC data channels on the game's own UDP port. It has no socket: datagrams and the time go in, and
// datagrams come out.
//
// A browser learns the port, the ICE password and the certificate's fingerprint from `server.json`, so there
// is no signalling. Until it has brought back a DTLS cookie, nothing is kept for it, and it is sent no more
// bytes than it sent.
#pragma once

#include "server/core/rate_limiter.h"
#include "server/web/data_channel.h"
#include "server/web/peer_limits.h"

#include <map>
#include <optional>

namespace marble::server {

using DatagramSink = std::function<void(const Datagram&)>;

/// Returns true for STUN and DTLS, which the first byte tells from the game's own datagrams (RFC 7983).
bool is_webrtc(ByteView datagram);

class WebRtcServer {
public:
    static constexpr std::size_t max_peers = 1024;

    /// `output` gets each UDP datagram that is to be sent.
    WebRtcServer(const PeerLimits& limits, DatagramSink output);

    /// Takes a UDP datagram, and hands on the game's datagrams that are in it.
    void receive(const Datagram& datagram, Time now, const DatagramSink& deliver);
    /// Sends one of the game's datagrams through the peer's data channel.
    void send(const Datagram& datagram, Time now);
    /// Runs the timers, and drops the peers that have ended or timed out. Call it about once per tick.
    void update(Time now);

    std::size_t count_peers() const { return peers_.size(); }
    /// The password is no secret. It only shows that a browser has read this run's `server.json`.
    const std::string& ice_password() const { return ice_password_; }
    const Digest& fingerprint() const { return context_.fingerprint(); }

private:
    struct Peer {
        Peer(const DtlsContext& context, const DatagramSink& output);

        Address address;
        Address local;
        PeerActivity activity{{}};
        DtlsSession dtls;
        /// The channel is started when the DTLS handshake has ended.
        std::optional<DataChannel> channel;
    };

    void listen(const Datagram& datagram, Time now);
    Digest cookie(const Address& address, Time now) const;

    PeerLimits limits_;
    DatagramSink output_;
    DtlsContext context_;
    std::string ice_password_;
    Secret cookie_key_ = random_secret();
    RateLimiter reply_limiter_;
    RateLimiter key_exchange_limiter_;
    /// The listener answers all strangers, and becomes the peer of the next one that proves its address.
    std::unique_ptr<Peer> listener_;
    /// The peers are found by their UDP address.
    std::map<Address, std::unique_ptr<Peer>> peers_;
    Time updated_at_{};
};

} // namespace marble::server
