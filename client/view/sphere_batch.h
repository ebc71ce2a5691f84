// Draws marbles as lit, patterned spheres, any number in one call.
#pragma once

#include "client/platform/graphics.h"
#include "client/view/sprite_batch.h"
#include "common/net/skin.h"

#include <optional>
#include <vector>

namespace marble::client {

/// Which way up a marble is: a unit quaternion.
struct Orientation {
    // The default is tilted a little, so that each pattern shows well at rest.
    float x = 0.14F;
    float y = 0.2F;
    float z = 0.3F;
    float w = 0.922F;

    /// Turns the marble as rolling over the floor would. `move` is in radii.
    void roll(Vec2 move);
};

struct Sphere {
    Vec2 centre;
    float radius = 0;
    /// The football has no skin.
    std::optional<Skin> skin;
    Orientation orientation{};
    float opacity = 1;
    float darkness = 0;
    /// The sphere is flattened along this, by its length as a share of the radius.
    Vec2 squash{};
};

class SphereBatch {
public:
    /// Creates a shader, so a window must exist.
    SphereBatch();

    void add(const Sphere& sphere);
    void flush(RenderTarget& target);

private:
    Shader shader_;
    /// Plain discs are drawn in place of spheres if the driver has no shaders.
    std::optional<SpriteBatch> discs_;
    std::vector<Vertex> vertices_;
};

} // namespace marble::client
