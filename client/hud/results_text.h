// The words of the results and of the scoreboard: who won and how, and the columns that show it.
#pragma once

#include "client/hud/widgets.h"

#include <string>
#include <vector>

namespace marble::client {

bool anyone_scored(const Round& round);

std::string results_title(const HudContext& context);

/// Returns what decided the round, or nothing if the scores say it all.
std::string results_reason(const Round& round, const Setup& setup);

struct StatColumn {
    std::string_view heading;
    std::string (*text)(const Player& player);
};

/// Returns the columns of figures, from left to right. The last is the one that ranks the players.
std::vector<StatColumn> stat_columns(const Setup& setup);

} // namespace marble::client
