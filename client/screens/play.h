// Gets from the command line into the menu, or straight into a game.
#pragma once

#include "common/base/result.h"
#include "common/bots/skill.h"
#include "common/net/network_simulator.h"
#include "common/sim/tick.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace marble::client {

struct PlayOptions {
    /// A server, as HOST[:PORT][/CODE], is joined at once.
    std::optional<std::string> server{};
    bool opens_private_arena = false;
    std::string arena_name{};
    /// This name is used in place of the first player's in the settings.
    std::optional<std::string> name{};
    std::string password{};
    /// The server is joined without a question if it has this key, which is in hex.
    std::string trusted_key{};
    std::size_t players = 1;
    bool spectate = false;
    NetworkConditions added{};
    std::optional<Ticks> input_delay{};

    /// These files are opened at once, unless they are empty.
    std::string replay{};
    std::string edit{};

    // With any of these, a game on this machine begins at once.
    std::vector<std::string> levels{};
    std::string mode{};
    std::optional<std::size_t> fill_to{};
    std::vector<Skill> skills{};

    bool wants_own_game() const { return !levels.empty() || !mode.empty() || fill_to || !skills.empty(); }

    bool only_check_display = false;
};

std::optional<Error> play(const PlayOptions& options);

} // namespace marble::client
