// All the text over the game: names, clock, score, ping, and what each phase has to say.
#pragma once

#include "client/core/client.h"
#include "client/view/canvas.h"

#include <string_view>

namespace marble {

/// `view` is the one through which the map was drawn.
void draw_names(Canvas& canvas, const Client& client, const Game& game, const Scene& scene,
                const sf::View& view);

void draw_hud(Canvas& canvas, const Client& client, const Game& game, bool scoreboard_wanted);

/// A message in the middle of the window, wrapped to fit, with a bar under it if there is `progress`.
void draw_notice(Canvas& canvas, std::string_view title, std::string_view message,
                 std::optional<double> progress = std::nullopt);

/// A message near the bottom that does not stop the game.
void draw_warning(Canvas& canvas, std::string_view message);

} // namespace marble
