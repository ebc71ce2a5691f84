// What stands on the ground, and the shapes that effects and the HUD are made of.
#include "client/view/art.h"
#include "client/view/colours.h"
#include "client/view/paint.h"

namespace marble::client {
namespace {

Color gem(float x, float y) {
    const float outline = 1.2F * std::abs(x) + std::abs(y);
    const Color body = colour(rgb::gold, inside(outline - 0.97F));
    const Color facet =
        y < 0 ? blend(body, rgb::white, x < 0 ? 0.6F : 0.15F) : blend(body, 0xb86e00, x < 0 ? 0.25F : 0.65F);
    return blend(facet, 0xfff3b8, inside(outline - 0.42F));
}

/// Shades a bumper, which is eight-sided and flat so as not to be taken for a marble.
Color bumper(float x, float y) {
    const float octagon = std::max({std::abs(x), std::abs(y), (std::abs(x) + std::abs(y)) * 0.707F});
    const float radius = std::hypot(x, y);
    const Color body = blend(colour(rgb::bumper, inside(octagon - 0.92F)), 0x5a1038, 0.25F + 0.3F * (x + y));
    const float star = radius - 0.36F - 0.1F * std::cos(5 * std::atan2(x, -y));
    return blend(body, rgb::white, 0.9F * std::max(along_outline(octagon - 0.84F, 0.08F), inside(star)));
}

float weight(float x, float y) {
    const float block = std::max(std::abs(x) - 0.36F - 0.25F * y, std::abs(y - 0.12F) - 0.3F);
    return std::max(inside(block), along_outline(std::hypot(x, y + 0.33F) - 0.16F, 0.055F));
}

float cog(float x, float y) {
    const float radius = std::hypot(x, y);
    const float teeth = 0.1F * std::clamp(3 * std::cos(8 * std::atan2(x, y)), -1.F, 1.F);
    return inside(std::max(radius - 0.46F - teeth, 0.17F - radius));
}

float waves(float x, float y) {
    const float radius = std::hypot(x, y);
    const float arcs = std::max(along_outline(radius - 0.34F, 0.055F), along_outline(radius - 0.57F, 0.055F));
    return std::max(inside(radius - 0.16F), arcs * inside(std::abs(y) - 1.1F * std::abs(x)));
}

Color badge(Power power, float emblem, float x, float y) {
    const float radius = std::hypot(x, y);
    return blend(colour(rgb::sheet, inside(radius - 0.98F)), power_rgb(power),
                 std::max(emblem, inside(0.82F - radius)));
}

} // namespace

Image paint_object(Tile tile) {
    return paint([&](float x, float y) {
        switch (tile) {
        case Tile::Bumper:
            return bumper(x, y);
        case Tile::Heavy:
            return badge(Power::Heavy, weight(x, y), x, y);
        case Tile::Grip:
            return badge(Power::Grip, cog(x, y), x, y);
        case Tile::Shock:
            return badge(Power::Shock, waves(x, y), x, y);
        default:
            return gem(x, y);
        }
    });
}

Image paint_disc() {
    return paint([](float x, float y) { return colour(rgb::white, (0.95F - std::hypot(x, y)) * 6); });
}

Image paint_glow() {
    return paint([](float x, float y) {
        const float nearness = std::max(1 - x * x - y * y, 0.F);
        return colour(rgb::white, nearness * nearness);
    });
}

Image paint_pointer() {
    return paint([](float x, float y) {
        return colour(rgb::white,
                      inside(std::max(std::abs(y) + 0.55F * x - 0.48F, -0.3F - x - 0.55F * std::abs(y))));
    });
}

Image paint_star() {
    return paint([](float x, float y) {
        const float angle = std::abs(std::remainder(std::atan2(x, 0.06F - y), 1.2566F));
        return colour(rgb::white, inside(std::hypot(x, y - 0.06F) * std::cos(angle - 1.17F) - 0.39F));
    });
}

Image paint_crown() {
    return paint([](float x, float y) {
        const float spikes = 2.2F * std::abs(std::remainder(x, 0.8F)) - 0.75F - y;
        return colour(rgb::white, inside(std::max({spikes / 2, y - 0.6F, std::abs(x) - 0.8F + 0.12F * y})));
    });
}

} // namespace marble::client
