// Chooses what the HUD shows in each stage of a match, and words what the players can do next.
#pragma once

#include "client/screens/game_view.h"

namespace marble::client {

/// Draws the HUD for the stage that the match is in. It returns the boxes of the ballot's levels, if there is
/// one.
std::vector<Rect> draw_stage(const Client& client, const HudContext& context, RoundPresenter& presenter,
                             const RenderServices& services, const Overlays& overlays);

} // namespace marble::client
