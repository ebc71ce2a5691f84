// The server's side of the handshake. It is all that a stranger can reach, so all that it does is rationed.
#pragma once

#include "common/net/datagram.h"
#include "common/net/greeting.h"
#include "common/net/messages.h"
#include "server/core/outbox.h"
#include "server/core/rations.h"

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace marble {

/// Someone who has finished the handshake.
struct Visitor {
    SealedChannel channel;
    PublicKey identity;
    JoinRequest request;
    bool knows_password = false;
};

class Door {
public:
    static constexpr std::size_t max_half_open = 256;

    Door(const Secret& server_key, const Entropy& entropy);

    void configure(std::string password, bool limits_loopback);

    /// Answers into `out`. `is_taken` tells the ids of the sessions that are in use.
    std::optional<Visitor> receive(const Greeting& greeting, const Datagram& datagram, Time now,
                                   const std::function<bool(SessionId)>& is_taken, Outbox& out);

    /// Tells what the server is, to someone who has sent a `Query`.
    void advertise(const std::function<Advert()>& advert, const Datagram& query, Time now, Outbox& out);

    /// Sends a sealed goodbye, and sends it again if the visitor repeats their last message.
    void turn_away(Visitor& visitor, const Goodbye& goodbye, const Datagram& datagram, Outbox& out);

    void begin_tick(Time now);

private:
    struct HalfOpen {
        std::uint64_t cookie;
        SessionId session;
        Address peer;
        Time began;
        NoiseHandshake noise;
        /// The latest answer, for when it gets lost.
        Bytes answer;
        bool completed = false;
    };

    std::uint64_t cookie(const Address& address, std::uint64_t nonce, Time now) const;
    void respond(const Initiation& initiation, const Datagram& datagram, Time now,
                 const std::function<bool(SessionId)>& is_taken, Outbox& out);
    std::optional<Visitor> complete(const Completion& completion, const Datagram& datagram, Time now,
                                    Outbox& out);

    HalfOpen* find(SessionId session);

    KeyPair key_;
    std::string password_;
    Entropy entropy_;
    Secret cookie_key_;
    /// Oldest first.
    std::deque<HalfOpen> half_open_;
    Rations answers_;
    Rations key_exchanges_;
};

} // namespace marble
