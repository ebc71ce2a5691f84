// The configuration of a `Client`.
#pragma once

#include "common/crypto/keys.h"
#include "common/net/datagram.h"
#include "common/net/handshake.h"
#include "common/net/room_messages.h"
#include "common/sim/tick.h"

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace marble::client {

/// Keeps levels from one game to the next, by their hash. What comes back is checked, so a cache may be
/// damaged or forgetful.
struct LevelCache {
    std::function<std::optional<std::string>(const Digest&)> find = [](const Digest&) {
        return std::nullopt;
    };
    std::function<void(const Digest&, const std::string&)> keep = [](const Digest&, const std::string&) {};
};

struct ClientConfig {
    /// All addresses are tried at once, and the first to answer is kept.
    std::vector<Address> server_addresses;
    /// Messages to the player name the server by this.
    std::string server_name;
    /// There is one name for each player at this client.
    std::vector<std::string> names;
    std::string password{};
    /// The private key by which servers know this player again. Without one, a key is made that lasts until
    /// the client ends.
    std::optional<Secret> identity{};
    /// The key that the server must have. A server with another is told nothing: no name, identity, code or
    /// password.
    std::optional<PublicKey> server_key{};
    LevelCache level_cache{};
    /// Shows input this much later, which makes steering less direct and corrections smaller. With no value
    /// it follows the ping.
    std::optional<Ticks> input_delay{};
    /// This is turned off only to measure what predicting rivals is worth.
    bool predict_rivals = true;
    /// The skins are in the order of the names.
    std::vector<Skin> skins{};
    bool spectating = false;
    ArenaChoice arena{};
    /// The reason why it is not known which key the server had last time. Unless it is empty, only
    /// `server_key` is trusted.
    std::string key_doubt{};
    /// The players who were muted in earlier games. No two servers give out the same id.
    std::set<PlayerId> muted{};
    /// The link by which the player came, without its code, if they came by one.
    std::string link{};
    /// What the player is told if the server never answers, in place of the advice about UDP.
    std::string no_answer_advice{};
};

} // namespace marble::client
