// A stay on one server, which may be our own: from the first datagram to the disconnect.
#pragma once

#include "client/core/online_client.h"
#include "client/lan/port_mapping.h"
#include "client/screens/notices.h"
#include "client/store/identity.h"
#include "server/runtime/listen_server.h"

namespace marble::client {

class GameSession {
public:
    /// A solo game's server runs in the frame, over an in-memory transport. A hosted one listens to the
    /// network.
    enum class Kind : std::uint8_t { Solo, Hosted, Remote };

    /// Starts a server of our own. `party` says who plays and how, and the rest of it is filled in.
    static Result<std::shared_ptr<GameSession>> host(Kind kind, server::ServerConfig server,
                                                     ClientConfig party, Notices& notices);
    /// Prepares to join the server that `party` names. A `server_key` there goes before the one that is
    /// remembered.
    static Result<std::shared_ptr<GameSession>> join(ClientConfig party, Notices& notices);

    /// Returns the client, and starts its handshake on the first call.
    Client& connect(Time now);
    /// Runs one frame of the server and the client.
    Client& update(const LocalInput& input, Time now, Notices& notices);
    /// Moves the simulated network between frames, and returns false if there is none.
    bool pump(Time now);

    Kind kind() const { return kind_; }
    bool opens_private_arena() const { return config_.arena.opens; }
    TransportKind transport() const { return online_ ? online_->transport() : TransportKind::Udp; }
    /// Returns null before the first frame.
    Client* client() { return online_ ? &online_->client() : nullptr; }

    // The next three functions need a solo or a hosted game.
    bool serves_page() const { return serves_page_; }
    std::uint16_t port() const { return server_->address().port; }
    void replace_levels(server::Rotation rotation) { server_->replace_levels(std::move(rotation)); }

    NetworkConditions added_lag;
    std::shared_ptr<PortMapping> port_mapping;

private:
    bool serves_page_ = false;
    Kind kind_ = Kind::Remote;
    ClientConfig config_;
    Identity identity_;
    std::optional<PublicKey> remembered_key_;
    std::unique_ptr<server::ListenServer> server_;
    std::unique_ptr<Transport> transport_;
    std::optional<OnlineClient> online_;
};

} // namespace marble::client
