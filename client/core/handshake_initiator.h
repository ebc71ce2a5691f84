// Runs the client's side of one handshake: the cookie challenge, and then Noise.
#pragma once

#include "client/core/config.h"
#include "common/net/connectionless.h"

#include <optional>
#include <vector>

namespace marble::client {

class HandshakeInitiator {
public:
    HandshakeInitiator(const ClientConfig& config, const KeyPair& identity, Csprng& csprng, Time now);

    void receive(const Handshake& message, const Address& from, Time now);

    /// Sends the message that is next, and repeats it while it is unanswered.
    void send(Time now, std::vector<Datagram>& out);

    /// Returns when the handshake began, or last got a step further.
    Time last_progress() const { return last_progress_; }
    bool was_answered() const { return !std::holds_alternative<Hello>(next_); }

    /// Returns the channel, once the server has responded. The first packet that opens on it shows that the
    /// server has the last message too.
    std::optional<SecureChannel>& channel() { return channel_; }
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
    std::optional<SecureChannel> channel_;
    Time last_progress_;
    std::optional<Time> last_sent_;
};

} // namespace marble::client
