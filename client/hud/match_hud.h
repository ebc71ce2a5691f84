// What is drawn of a match beyond its rounds: the lobby, a cup's standings and podium, a pause, and the
// buttons for them.
#pragma once

#include "client/core/lobby_pads.h"
#include "client/hud/widgets.h"
#include "client/view/level_pictures.h"

namespace marble::client {

// These are in lobby_hud.cpp.
/// Draws the pads, whose marbles are variations of `skin`, and how near each of the `timers` is to choosing
/// one.
void draw_lobby_pads(Canvas& canvas, const View& view, const FrameView& frame,
                     std::span<const PadTimer> timers, Time now);
/// Returns the pad that is drawn at a point of the canvas, or null.
const LobbyPad* find_lobby_pad(const Canvas& canvas, const View& view, Vec2 at);
/// Draws what the match will be, and each marble's name, side and readiness. `status` says what is being
/// waited for.
void draw_lobby(const HudContext& context, const std::string& status);

// These are in cup_hud.cpp. `seconds` is how long the stage has been on show.
/// Draws the standings and the ballot, and returns the boxes of the ballot's levels.
std::vector<Rect> draw_standings(const HudContext& context, LevelPictures& pictures,
                                 const std::string& footer, float seconds);
void draw_champion(const HudContext& context, const std::string& footer, float seconds);

// These are in match_buttons.cpp.
/// Draws the pause or its countdown, if there is one. `how_to_resume` is shown with it.
void draw_pause(const HudContext& context, const std::string& how_to_resume);

struct HudButton {
    std::string label;
    /// The key that does the same, if there is one.
    std::string key{};
    bool is_main = false;
};

/// Draws buttons along the bottom, and returns their boxes.
std::vector<Rect> draw_buttons(Canvas& canvas, std::span<const HudButton> buttons);

} // namespace marble::client
