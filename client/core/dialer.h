// The client's side of one handshake.
#pragma once

#include "client/core/config.h"
#include "common/net/greeting.h"

#include <optional>
#include <vector>

namespace marble {

class Dialer {
public:
    Dialer(const ClientConfig& config, const KeyPair& identity, Entropy& entropy, Time now);

    void receive(const Handshake& message, const Address& from, Time now);

    /// Sends the message that is next, and repeats it while it is unanswered.
    void send(Time now, std::vector<Datagram>& out);

    /// When it began, or last got a step further.
    Time last_progress() const { return last_progress_; }
    bool was_answered() const { return !std::holds_alternative<Hello>(next_); }

    /// There once the server has responded. The first packet that opens on it shows that the server has the
    /// last message too.
    std::optional<SealedChannel>& channel() { return channel_; }
    const Address& server() const { return addresses_.front(); }
    const PublicKey& server_key() const { return noise_.remote_key(); }

private:
    void go_on(Handshake next, Time now);

    std::vector<Address> addresses_;
    JoinRequest request_;
    std::string password_;
    std::uint64_t nonce_;
    NoiseHandshake noise_;
    Handshake next_;
    std::optional<SealedChannel> channel_;
    Time last_progress_;
    std::optional<Time> last_sent_;
};

} // namespace marble
