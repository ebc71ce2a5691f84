// Chooses what the HUD shows in each stage of a match, and words what the players can do next.
#pragma once

#include "client/hud/match_hud.h"
#include "client/screens/round_presenter.h"

namespace marble::client {

/// Draws the HUD for the stage that the match is in, which has been on for `stage_age`. It returns the boxes
/// of the ballot's levels, if there is one.
std::vector<Rect> draw_stage(const Client& client, const HudContext& context, RoundPresenter& presenter,
                             const RenderServices& services, bool shows_scoreboard, Time stage_age);

} // namespace marble::client
