// Draws what lies far below the floor. It moves less than the map does, which is parallax.
#pragma once

#include "client/view/theme_art.h"

namespace marble::client {

/// Fills what the target shows through its present view. `discs` has a round image, for the motes.
void draw_backdrop(RenderTarget& target, ThemeArt& art, SpriteBatch& discs, float seconds);

} // namespace marble::client
