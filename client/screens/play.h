// Gets from the command line into the menu, or straight into a game.
#pragma once

#include "common/base/result.h"
#include "common/bots/skill.h"
#include "common/net/faulty_path.h"
#include "common/sim/tick.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace marble {

struct PlayOptions {
    /// HOST[:PORT][/CODE], to join at once.
    std::optional<std::string> server{};
    bool opens_private_arena = false;
    /// In place of the first player's name in the settings.
    std::optional<std::string> name{};
    std::string password{};
    /// In hex. The server is joined without a question if it has this key.
    std::string trusted_key{};
    std::size_t players = 1;
    bool spectate = false;
    Conditions added{};
    Ticks input_delay{};

    /// Files to open at once, or empty.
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

} // namespace marble
