// How the player last set a game up in a lobby, in a form that holds on any server.
#pragma once

#include "common/net/room_messages.h"

#include <string>
#include <vector>

namespace marble::client {

struct GameSetup {
    /// These two keep the settings file within its limit. A level with a longer name is not remembered.
    static constexpr std::size_t max_left_out = 64;
    static constexpr std::size_t max_stored_bytes = 96;

    CupFormat cup{.rounds = 5};
    Rules rules = default_rules;
    /// Each is a mode and a level, as in "race: Orchard".
    std::vector<std::string> left_out{};

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

/// Returns `stored` with what has been chosen. What it says of levels that this server lacks stays.
GameSetup with_choices(GameSetup stored, const MatchSettings& chosen, const LevelList& levels);

/// Returns `settings` with the stored choices. It leaves no level out if that would leave none.
MatchSettings with_setup(MatchSettings settings, const GameSetup& stored, const LevelList& levels);

} // namespace marble::client
