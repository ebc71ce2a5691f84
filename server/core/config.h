// What a server is told when it is made.
#pragma once

#include "common/bots/skill.h"
#include "common/rules/round.h"
#include "server/core/rotation.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace marble {

struct ServerConfig {
    /// It holds the tuning too.
    Rotation rotation;
    std::size_t arenas = 1;
    std::size_t players_per_arena = max_players;
    /// In all arenas together. Loopback has no limit.
    std::size_t players_per_address = 32;
    /// Bots fill an arena that has people in it up to this many marbles.
    std::size_t fill_to = 6;
    /// Bots take these in turn. Never empty.
    std::vector<Skill> skills{Skill::Normal, Skill::Easy, Skill::Normal, Skill::Hard};
    /// A person whose marble could roll for this long, and who does not steer it, is moved to the spectators.
    Ticks idle_limit = std::chrono::seconds{45};
    /// What lists of servers call it.
    std::string name = "Marble Arena";
    /// The player in whose game the server runs. They cannot be voted out, which would end it for all.
    std::optional<PublicKey> host{};
    /// Nobody gets a marble until the host has joined.
    bool waits_for_host = false;
    /// Empty for none.
    std::string password{};
    /// The private key by which clients know this server again. Nothing for one that lasts until it stops.
    std::optional<Secret> key{};
    /// Only tests have a reason to start anywhere else.
    Tick first_tick{};
};

} // namespace marble
