#include "client/screens/game_session.h"

#include "client/store/known_servers.h"
#include "client/store/level_cache.h"
#include "common/os/user_folders.h"
#include "common/store/key_file.h"

#include <algorithm>

namespace marble::client {

Result<std::unique_ptr<GameSession>> GameSession::host(server::ServerConfig server, ClientConfig party,
                                                       bool open, const Warn& warn) {
    party.identity = random_secret();
    party.password = server.password;
    server.host = KeyPair{*party.identity}.public_key;
    server.waits_for_host = true;
    if (const auto data = user_data_folder(); open && data) {
        // Friends' games would warn of a new key every time.
        if (const auto key = load_or_create_key(*data / "host.key")) {
            server.key = *key;
        } else {
            warn(key.error().message);
        }
    }
    auto started = open ? server::ListenServer::start_public(server) : server::ListenServer::start(server);
    if (!started) {
        return started.error();
    }
    auto session = std::make_unique<GameSession>();
    session->open_ = open;
    session->server_ = std::move(*started);
    party.server_addresses = {ipv4_loopback(session->server_->loop().address().port)};
    party.server_name = "this machine";
    session->config_ = std::move(party);
    return session;
}

std::unique_ptr<GameSession> GameSession::join(const HostPort& server, std::vector<Address> addresses,
                                               ClientConfig party, const Warn& warn) {
    auto session = std::make_unique<GameSession>();
    const auto data = user_data_folder();
    session->identity_ =
        data ? claim_identity(*data) : Identity{{}, {}, {"there is no home folder, so playing as a guest"}};
    std::ranges::for_each(session->identity_.warnings, warn);
    party.server_addresses = std::move(addresses);
    party.server_name = to_string(server);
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

std::optional<Error> GameSession::enter(const NetworkConditions& added) {
    auto connection = OnlineClient::connect(config_, added);
    if (!connection) {
        return connection.error();
    }
    online_ = std::move(*connection);
    return std::nullopt;
}

void GameSession::update(const LocalInput& input, const Warn& warn) {
    online_->update(input);
    const std::optional<PublicKey>& key = online_->client().connection().server_key();
    if (!server_ && key && checked_key_ != key) {
        checked_key_ = key;
        const auto data = user_data_folder();
        if (const auto error =
                data ? remember_server(*data / "known-servers", config_.server_name, *key) : std::nullopt) {
            warn("The server's key was not saved: " + error->message);
        }
    }
}

} // namespace marble::client
