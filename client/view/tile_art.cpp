// The ground.
#include "client/view/art.h"
#include "client/view/colours.h"
#include "client/view/paint.h"
#include "common/base/random.h"

namespace marble::client {
namespace {

Color grit(Color base, float x, float y) {
    constexpr float grains = 2.5F;
    const float column = std::floor((x + 1) * grains);
    const float row = std::floor((y + 1) * grains);
    Random random{static_cast<std::uint64_t>(column * 16 + row)};
    const auto jitter = [&] { return static_cast<float>(random.between(28, 72)) / 100; };
    const float dx = (x + 1) * grains - column - jitter();
    const float dy = (y + 1) * grains - row - jitter();
    const float grain = inside((std::hypot(dx, dy) - 0.4F * jitter()) / grains);
    return random.percent(55) ? blend(base, 0x3d2914, 0.75F * grain) : blend(base, 0xdcb47c, 0.75F * grain);
}

Color glints(Color base, float x, float y) {
    const auto streak = [&](float offset, float half_length, float half_width) {
        const float beyond = std::max(std::abs(x - y) - half_length, 0.F);
        return inside(std::hypot(x + y - offset, beyond) - half_width);
    };
    return blend(base, rgb::white,
                 0.5F * (streak(-0.5F, 0.7F, 0.09F) + streak(0, 0.45F, 0.05F) + streak(0.9F, 0.3F, 0.05F)));
}

Color flag(Color base, float x, float y) {
    const float pole = inside(std::max(std::abs(x + 0.32F) - 0.06F, std::abs(y) - 0.6F));
    const float cloth = inside(std::max(-0.32F - x, std::abs(y + 0.26F) - 0.4F * (0.55F - x)));
    return blend(base, 0xb9fff3, 0.85F * std::max(pole, cloth));
}

Color chevrons(Color base, float x, float y, Direction arrow) {
    const float ahead = x * static_cast<float>(arrow.x) + y * static_cast<float>(arrow.y);
    const float aside = std::abs(x * static_cast<float>(arrow.y) - y * static_cast<float>(arrow.x));
    const float from_chevron = std::remainder(ahead + 0.8F * aside - 0.3F, 2.F);
    return blend(base, 0xe9d4ff, 0.9F * inside(std::max(std::abs(from_chevron) - 0.24F, aside - 0.66F)));
}

/// Shades the borders between the Voronoi cells of a few points.
float cracks(float x, float y) {
    constexpr std::array<std::array<float, 2>, 6> points{
        {{-0.6F, -0.55F}, {0.25F, -0.7F}, {0.75F, 0}, {-0.05F, 0.05F}, {-0.7F, 0.55F}, {0.3F, 0.8F}}};
    std::array<float, points.size()> distances{};
    std::ranges::transform(points, distances.begin(),
                           [&](auto point) { return std::hypot(x - point[0], y - point[1]); });
    std::ranges::sort(distances);
    return inside(distances[1] - distances[0] - 0.08F);
}

float net(float across, float along) {
    return std::max(along_outline(std::remainder(across, 0.5F), 0.035F),
                    along_outline(std::remainder(along, 0.5F), 0.035F));
}

Color pattern(const TileInfo& tile, float x, float y) {
    const Color base = colour(tile.rgb);
    switch (tile.pattern) {
    case Pattern::Grit:
        return grit(base, x, y);
    case Pattern::Glints:
        return glints(base, x, y);
    case Pattern::Chevrons:
        return chevrons(base, x, y, tile.arrow);
    case Pattern::Chequers:
        return blend(base, rgb::white, std::fmod(std::floor(2 * x + 2) + std::floor(2 * y + 2), 2.F) * 0.92F);
    case Pattern::Flag:
        return flag(base, x, y);
    case Pattern::Cracks:
        return blend(base, 0x2a1a26, 0.7F * cracks(x, y));
    case Pattern::Net:
        return blend(base, rgb::white, 0.6F * net(x + 0.25F, y + 0.25F));
    case Pattern::Mesh:
        return blend(base, rgb::white, 0.6F * net(x + y, x - y));
    default:
        return base;
    }
}

/// Marks that only say where things begin are faint, so as not to be taken for things.
Color mark(Pattern kind, float x, float y) {
    const auto ink = [](float share, std::uint32_t tint = rgb::white) { return colour(tint, 0.3F * share); };
    const float radius = std::hypot(x, y);
    switch (kind) {
    case Pattern::Ring:
        return ink(along_outline(radius - 0.62F, 0.07F));
    case Pattern::Cross:
        return ink(inside(std::max(std::min(std::abs(x), std::abs(y)) - 0.13F, radius - 0.7F)));
    case Pattern::Peak:
        return ink(inside(std::max(1.3F * std::abs(x) - y - 0.6F, y - 0.5F)), rgb::zone);
    case Pattern::Spot:
        return ink(std::max(inside(radius - 0.3F), along_outline(radius - 0.82F, 0.04F)));
    case Pattern::Triangle:
        return ink(along_outline(std::max(std::abs(y) * 0.87F + x / 2, -x) - 0.36F, 0.08F), 0xffc878);
    case Pattern::Square:
        return ink(along_outline(std::max(std::abs(x), std::abs(y)) - 0.42F, 0.08F), 0xa8d0ff);
    default:
        return ink(0);
    }
}

} // namespace

Image paint_tile(const TileInfo& tile) {
    const bool jointed =
        tile.ground != Ground::None && tile.ground != Ground::Solid && tile.arrow == Direction{};
    return paint([&](float x, float y) {
        // The joints between tiles are what shows a marble's speed on open floor.
        const float joint = 1 - inside(std::max(std::abs(x), std::abs(y)) - 0.96F);
        return blend(pattern(tile, x, y), rgb::panel, jointed ? 0.16F * joint : 0);
    });
}

Image paint_mark(Tile tile) {
    return paint([&](float x, float y) { return mark(info(tile).pattern, x, y); });
}

Image paint_cracks() {
    return paint([](float x, float y) {
        return blend(colour(0xff4a30, 0.3F + 0.7F * cracks(x, y)), rgb::panel, cracks(x, y));
    });
}

} // namespace marble::client
