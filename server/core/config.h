// The configuration of a `Server`, at its start and at each reload.
#pragma once

#include "common/bots/skill.h"
#include "common/net/messages.h"
#include "server/core/ban_list.h"
#include "server/core/rotation.h"

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace marble::server {

/// A public arena with a name and settings of its own. They stand in for the `ServerConfig`'s of the same
/// names.
struct NamedArena {
    std::string name;
    Rotation rotation;
    Rules rules = default_rules;
    std::size_t players_per_arena = max_players;
    std::size_t fill_to = 0;
    std::vector<Skill> skills{Skill::Normal};
    bool has_lobby = false;
    CupFormat cup{};
};

struct ServerConfig {
    /// Returns nothing for an ordinary player.
    std::optional<Role> role_of(const PublicKey& identity) const {
        if (admins.contains(identity)) {
            return Role::Admin;
        }
        return moderators.contains(identity) ? std::optional{Role::Moderator} : std::nullopt;
    }

    /// The rotation holds the tuning too.
    Rotation rotation;
    /// The least number of public arenas, the named ones included. Parties can open up to `private_arenas`
    /// more.
    std::size_t arenas = 1;
    std::size_t private_arenas = 0;
    std::size_t players_per_arena = max_players;
    /// This limit is for all arenas together.
    std::size_t players_per_address = 32;
    /// With this, the limits for each address hold for loopback too.
    bool limits_loopback = false;
    /// Bots fill an arena that has people in it up to this many marbles.
    std::size_t fill_to = 6;
    /// Bots take these skills in turn, of which there is at least one.
    std::vector<Skill> skills{Skill::Normal, Skill::Easy, Skill::Normal, Skill::Hard};
    /// A person whose marble could roll for this long, and who neither steers it nor gives another sign of
    /// life, is moved to the spectators.
    Ticks idle_limit = std::chrono::seconds{45};
    /// Lists of servers show this name.
    std::string name = "Marble Arena";
    /// The message of the day: the lines that newcomers are greeted with.
    std::vector<std::string> motd{};
    /// Admins and moderators can give commands in the chat, and cannot be voted out.
    std::set<PublicKey> admins{};
    std::set<PublicKey> moderators{};
    /// These bans hold beside those that admins give out.
    std::vector<BanTarget> banned{};
    bool logs_chat = false;
    /// The replays that hold no record may take up this much of the disk.
    std::size_t replay_megabytes = 1000;
    /// Above this many Mbit/s the relay of input is shed. Zero is no limit.
    std::size_t uplink_mbits = 0;
    /// How long a drain waits for rounds to end, unless it is told otherwise.
    std::chrono::seconds drain_time{60};
    /// The player in whose game the server runs. They own its arena, and cannot be voted out, which would end
    /// it for all.
    std::optional<PublicKey> host{};
    /// An empty password lets everyone in.
    std::string password{};
    /// The private key by which clients know this server again. Without one, a key is made that lasts until
    /// the server stops.
    std::optional<Secret> key{};
    /// Like the key, the page stays as it was at the start.
    WebPage page{};
    /// Only tests have a reason to start at another tick or round.
    Tick first_tick{};
    RoundNumber first_round = 1;

    Rules rules = default_rules;
    /// With a lobby, an arena waits until its people are ready. A private arena always has one.
    bool has_lobby = false;
    CupFormat cup{};
    /// The levels of the rotation that an arena's owner has left out.
    std::set<LevelName> left_out{};
    std::vector<NamedArena> named_arenas{};
};

/// Copies the settings that a named arena has of its own, between a `NamedArena` and a `ServerConfig`.
void copy_arena_settings(const auto& from, auto& to) {
    const auto members = [](auto& config) {
        return std::tie(config.rotation, config.rules, config.players_per_arena, config.fill_to,
                        config.skills, config.has_lobby, config.cup);
    };
    members(to) = members(from);
}

/// The cup of a party that has chosen no other.
inline constexpr CupFormat usual_cup{.rounds = 5};

} // namespace marble::server
