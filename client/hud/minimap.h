// The whole of a map that is too large for the screen, in a corner.
#pragma once

#include "client/hud/widgets.h"
#include "client/platform/graphics.h"

namespace marble::client {

class Minimap {
public:
    explicit Minimap(const Level& level);

    /// Draws the minimap with its bottom right at `corner`.
    void draw(const HudContext& context, Vec2 corner, float longest_side) const;

private:
    Texture texture_;
};

} // namespace marble::client
