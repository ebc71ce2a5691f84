// The server's side of the handshake. It is all that a stranger can reach, so all that it does is
// rate-limited.
#pragma once

#include "common/net/connectionless.h"
#include "common/net/datagram.h"
#include "common/net/messages.h"
#include "server/core/outbox.h"
#include "server/core/rate_limiter.h"

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>

namespace marble::server {

/// A client that has finished the handshake, and has yet to be admitted.
struct PendingClient {
    SecureChannel channel;
    PublicKey identity;
    JoinRequest request;
    bool knows_password = false;
};

class HandshakeAcceptor {
public:
    static constexpr std::size_t max_half_open = 256;

    HandshakeAcceptor(const Secret& server_key, const Csprng& csprng);

    void configure(std::string password, bool limits_loopback);

    /// Handles a handshake message, and returns the client once it has finished. `is_taken` tells the ids of
    /// the sessions that are in use.
    std::optional<PendingClient> receive(const ConnectionlessPacket& connectionless, const Datagram& datagram,
                                         Time now, const std::function<bool(SessionId)>& is_taken,
                                         Outbox& out);

    /// Answers an `InfoRequest` with what the server is.
    void answer_info_request(const std::function<ServerInfo()>& server_info, const Datagram& info_request,
                             Time now, Outbox& out);

    /// Sends an encrypted disconnect, and sends it again if the client repeats its last message.
    void reject(PendingClient& pending, const Disconnect& disconnect, const Datagram& datagram, Outbox& out);

    void begin_tick(Time now);

private:
    struct HalfOpen {
        std::uint64_t cookie;
        SessionId session;
        Address peer;
        Time began;
        NoiseHandshake noise;
        /// The latest answer is kept, to be sent again if it gets lost.
        Bytes answer;
        bool completed = false;
    };

    std::uint64_t cookie(const Address& address, std::uint64_t nonce, Time now) const;
    void respond(const Initiation& initiation, const Datagram& datagram, Time now,
                 const std::function<bool(SessionId)>& is_taken, Outbox& out);
    std::optional<PendingClient> complete(const Completion& completion, const Datagram& datagram, Time now,
                                          Outbox& out);

    HalfOpen* find(SessionId session);

    KeyPair key_;
    std::string password_;
    Csprng csprng_;
    Secret cookie_key_;
    /// The oldest handshake is first.
    std::deque<HalfOpen> half_open_;
    RateLimiter reply_limiter_;
    RateLimiter key_exchange_limiter_;
};

} // namespace marble::server
