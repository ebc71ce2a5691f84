// A stay on one server, which may be our own: from the first datagram to the goodbye.
#pragma once

#include "client/lan/port_mapping.h"
#include "client/online/online_client.h"
#include "client/store/identity.h"
#include "common/udp/addresses.h"
#include "server/host/listen_server.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace marble::client {

class GameSession {
public:
    /// Is given what the player should know, and that does not end the game.
    using Warn = std::function<void(const std::string&)>;

    /// In these, `party` has only who plays and how; the rest of it is filled in.

    /// Unless it is `open`, only this machine can reach it. Nobody is in it until `enter`.
    static Result<std::unique_ptr<GameSession>> host(server::ServerConfig server, ClientConfig party,
                                                     bool open, const Warn& warn);
    /// A `server_key` in `party` goes before the one that is remembered.
    static std::unique_ptr<GameSession> join(const HostPort& server, std::vector<Address> addresses,
                                             ClientConfig party, const Warn& warn);

    /// Connects, or connects anew.
    std::optional<Error> enter(const NetworkConditions& added);
    /// Lets the next `enter` accept the key that the link has refused.
    void trust_shown_key() { config_.server_key = online_->client().connection().untrusted_key(); }
    /// Once per frame.
    void update(const LocalInput& input, const Warn& warn);

    /// Null before `enter`.
    OnlineClient* online() { return online_.get(); }
    /// Null if the server is someone else's.
    server::ListenServer* own_server() const { return server_.get(); }
    bool is_open_to_others() const { return open_; }

    /// Only for a server that is open to others.
    std::optional<PortMapping> port_mapping;

private:
    ClientConfig config_;
    Identity identity_;
    std::optional<PublicKey> checked_key_;
    bool open_ = false;
    std::unique_ptr<server::ListenServer> server_;
    std::unique_ptr<OnlineClient> online_;
};

} // namespace marble::client
