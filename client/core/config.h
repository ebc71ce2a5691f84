// What a client is told when it is made.
#pragma once

#include "common/crypto/keys.h"
#include "common/net/datagram.h"
#include "common/net/handshake.h"
#include "common/sim/tick.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace marble {

/// Where levels are kept from one game to the next, by their hash. What comes back is checked, so a cache may
/// be damaged or forgetful.
struct LevelCache {
    std::function<std::optional<std::string>(const Digest&)> find = [](const Digest&) {
        return std::nullopt;
    };
    std::function<void(const Digest&, const std::string&)> keep = [](const Digest&, const std::string&) {};
};

struct ClientConfig {
    /// All are tried at once, and the first to answer is kept.
    std::vector<Address> server_addresses;
    /// How messages name the server.
    std::string server_name;
    /// One for each player at this client.
    std::vector<std::string> names;
    std::string password{};
    /// The private key by which servers know this player again. Nothing for one that lasts until the client
    /// ends.
    std::optional<Secret> identity{};
    /// The key that the server must have. One with another is told nothing: no name, identity, code or
    /// password.
    std::optional<PublicKey> server_key{};
    LevelCache level_cache{};
    /// Shows the game this much later, which makes steering less direct and corrections smaller.
    Ticks input_delay{};
    /// Turned off only to measure what it is worth.
    bool predict_rivals = true;
    /// In the order of the names.
    std::vector<Look> looks{};
    /// Join as spectators.
    bool watching = false;
    ArenaChoice arena{};
    /// Why it is not known which key the server had last time. Unless it is empty, only `server_key` is
    /// trusted.
    std::string key_doubt{};
};

} // namespace marble
