#include "client/screens/game_session.h"

#include "client/lan/hosting.h"
#include "client/platform/browser.h"
#include "client/store/known_servers.h"
#include "client/store/level_cache.h"
#include "common/crypto/key_file.h"
#include "common/os/folders.h"
#include "common/transport/addresses.h"
#include "common/transport/socket.h"

namespace marble::client {
namespace {

Result<std::unique_ptr<Transport>>
open_transport([[maybe_unused]] const std::vector<Address>& server_addresses) {
    if constexpr (is_browser) {
        return connect_to_page_server();
    } else {
        return UdpSocket::open_for(server_addresses);
    }
}

} // namespace

Result<std::shared_ptr<GameSession>> GameSession::host(Kind kind, server::ServerConfig server,
                                                       ClientConfig party, Notices& notices) {
    const auto session = std::make_shared<GameSession>();
    session->kind_ = kind;
    party.identity = random_secret();
    party.password = server.password;
    party.server_name = "this machine";
    server.host = KeyPair{*party.identity}.public_key;
    if (kind == Kind::Solo) {
        auto [client_end, server_end] = make_memory_transports();
        party.server_addresses = {server_end->address()};
        session->transport_ = std::move(client_end);
        session->server_ = std::make_unique<server::ListenServer>(server, std::move(server_end));
    } else if constexpr (!is_browser) {
        // Without a lasting key, friends' games would warn of a new one every time.
        if (const auto data = user_data_folder()) {
            if (const auto key = load_or_create_key(*data / "host.key")) {
                server.key = *key;
            } else {
                notices.report(key.error());
            }
        }
        auto hosted = start_hosting(server);
        auto socket = hosted ? UdpSocket::open_for({ipv4_loopback(0)}) : hosted.error();
        if (!socket) {
            return socket.error();
        }
        session->transport_ = std::move(*socket);
        session->server_ = std::move(hosted->server);
        session->serves_page_ = hosted->serves_page;
        party.server_addresses = {ipv4_loopback(session->port())};
    }
    session->config_ = std::move(party);
    return session;
}

Result<std::shared_ptr<GameSession>> GameSession::join(ClientConfig party, Notices& notices) {
    auto socket = open_transport(party.server_addresses);
    if (!socket) {
        return socket.error();
    }
    const auto session = std::make_shared<GameSession>();
    session->transport_ = std::move(*socket);
    const auto data = user_data_folder();
    session->identity_ =
        data ? claim_identity(*data) : Identity{{}, {}, {"there is no home folder, so playing as a guest"}};
    for (const std::string& warning : session->identity_.warnings) {
        notices.warn(warning);
    }
    party.identity = session->identity_.key;
    if (data && !party.server_key) {
        if (const auto known = known_key(*data / "known-servers", party.server_name)) {
            party.server_key = *known;
        } else {
            party.key_doubt = known.error().message;
        }
    }
    if (const auto cache = user_cache_folder()) {
        party.level_cache = level_folder(*cache / "levels");
    }
    session->config_ = std::move(party);
    return session;
}

Client& GameSession::connect(Time now) {
    if (!online_) {
        online_.emplace(config_, std::move(transport_), added_lag, now);
    }
    return online_->client();
}

Client& GameSession::update(const LocalInput& input, Time now, Notices& notices) {
    Client& client = connect(now);
    if (server_) {
        server_->update(now);
    }
    online_->update(input, now);
    const std::optional<PublicKey>& key = client.connection().server_key();
    if (!server_ && key && remembered_key_ != key) {
        remembered_key_ = key;
        const auto data = user_data_folder();
        if (const auto error =
                data ? remember_server(*data / "known-servers", config_.server_name, *key) : std::nullopt) {
            notices.warn("The server's key was not saved: " + error->message);
        }
    }
    return client;
}

bool GameSession::pump(Time now) {
    if (!online_ || added_lag == NetworkConditions{}) {
        return false;
    }
    if (server_) {
        server_->update(now);
    }
    online_->pump(now);
    return true;
}

} // namespace marble::client
