// What a champion and a medal are celebrated with. `seconds` is for how long they have been shown.
#pragma once

#include "client/view/canvas.h"

namespace marble::client {

void draw_confetti(Canvas& canvas, float seconds);
void draw_rays(Canvas& canvas, Vec2 centre, float reach, std::uint32_t tint, float seconds);
/// Draws a medal that springs into its place. `medal` is an index into `medal_names`.
void draw_medal(Canvas& canvas, Vec2 centre, float radius, std::size_t medal, float seconds);

} // namespace marble::client
