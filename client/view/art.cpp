#include "client/view/art.h"

#include "client/view/colours.h"
#include "common/base/random.h"

#include <algorithm>
#include <cmath>

namespace marble {
namespace {

/// Four pixels to a px of the map, which stays sharp on a dense screen.
constexpr unsigned image_size = 128;

/// Calls `shade(x, y)` for every pixel, with both running from -1 to 1.
template <typename Shade>
sf::Image paint(Shade shade) {
    const auto coordinate = [](unsigned pixel) {
        return (static_cast<float>(pixel) + 0.5F) * 2 / image_size - 1;
    };
    sf::Image image;
    image.create(image_size, image_size);
    for (unsigned y = 0; y < image_size; ++y) {
        for (unsigned x = 0; x < image_size; ++x) {
            image.setPixel(x, y, shade(coordinate(x), coordinate(y)));
        }
    }
    return image;
}

/// 1 where `distance` from a shape's outline is negative, 0 where it is positive, with a soft edge between.
float inside(float distance) {
    return std::clamp(0.5F - distance * image_size / 3, 0.F, 1.F);
}

sf::Color blend(sf::Color under, std::uint32_t over_rgb, float share) {
    const sf::Color over = colour(over_rgb);
    const auto channel = [&](sf::Uint8 from, sf::Uint8 to) {
        return static_cast<sf::Uint8>(
            std::lerp(static_cast<float>(from), static_cast<float>(to), std::clamp(share, 0.F, 1.F)));
    };
    return {channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b), under.a};
}

sf::Color block(sf::Color base, float x, float y) {
    const float rim = 1 - inside(std::max(std::abs(x), std::abs(y)) - 0.82F);
    return x + y < 0 ? blend(base, rgb::white, 0.45F * rim) : blend(base, rgb::panel, 0.3F * rim);
}

sf::Color grit(sf::Color base, float x, float y) {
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

sf::Color glints(sf::Color base, float x, float y) {
    const auto streak = [&](float offset, float half_length, float half_width) {
        const float beyond = std::max(std::abs(x - y) - half_length, 0.F);
        return inside(std::hypot(x + y - offset, beyond) - half_width);
    };
    return blend(base, rgb::white,
                 0.5F * (streak(-0.5F, 0.7F, 0.09F) + streak(0, 0.45F, 0.05F) + streak(0.9F, 0.3F, 0.05F)));
}

sf::Color chevrons(sf::Color base, float x, float y, Direction arrow) {
    const float ahead = x * static_cast<float>(arrow.x) + y * static_cast<float>(arrow.y);
    const float aside = std::abs(x * static_cast<float>(arrow.y) - y * static_cast<float>(arrow.x));
    const auto chevron = [&](float tip) {
        return inside(std::max(std::abs(ahead + 0.8F * aside - tip) - 0.15F, aside - 0.6F));
    };
    return blend(base, 0xf3e2ff, 0.95F * chevron(0.55F) + 0.55F * chevron(-0.08F));
}

sf::Color flag(sf::Color base, float x, float y) {
    const float pole = inside(std::max(std::abs(x + 0.32F) - 0.06F, std::abs(y) - 0.6F));
    const float cloth = inside(std::max(-0.32F - x, std::abs(y + 0.26F) - 0.4F * (0.55F - x)));
    return blend(base, 0xb9fff3, 0.85F * std::max(pole, cloth));
}

sf::Color pattern(const TileInfo& tile, float x, float y) {
    const sf::Color base = colour(tile.rgb);
    switch (tile.pattern) {
    case Pattern::Block:
        return block(base, x, y);
    case Pattern::Grit:
        return grit(base, x, y);
    case Pattern::Glints:
        return glints(base, x, y);
    case Pattern::Chevrons:
        return chevrons(base, x, y, tile.arrow);
    case Pattern::Ring:
        return blend(base, 0xc9ffe0, 0.8F * inside(std::abs(std::hypot(x, y) - 0.62F) - 0.07F));
    case Pattern::Chequers:
        return blend(base, rgb::white, std::fmod(std::floor(2 * x + 2) + std::floor(2 * y + 2), 2.F) * 0.92F);
    case Pattern::Flag:
        return flag(base, x, y);
    case Pattern::Plain:
        break;
    }
    return base;
}

} // namespace

sf::Image paint_tile(const TileInfo& tile) {
    return paint([&](float x, float y) {
        // The joints between tiles are what shows a marble's speed on open floor.
        const float joint = 1 - inside(std::max(std::abs(x), std::abs(y)) - 0.96F);
        return blend(pattern(tile, x, y), rgb::panel, tile.ground == Ground::None ? 0 : 0.22F * joint);
    });
}

sf::Image paint_gem() {
    return paint([](float x, float y) {
        const float outline = 1.2F * std::abs(x) + std::abs(y);
        const sf::Color body = colour(rgb::gold, inside(outline - 0.97F));
        const sf::Color facet = y < 0 ? blend(body, rgb::white, x < 0 ? 0.6F : 0.15F)
                                      : blend(body, 0xb86e00, x < 0 ? 0.25F : 0.65F);
        return blend(facet, 0xfff3b8, inside(outline - 0.42F));
    });
}

sf::Image paint_sphere() {
    return paint([](float x, float y) {
        const float distance = std::hypot(x, y);
        const float height = std::sqrt(std::max(1 - distance * distance, 0.F));
        const float light = std::clamp(-0.4F * x - 0.5F * y + 0.77F * height, 0.F, 1.F);
        return blend(colour(rgb::white, inside(distance - 0.98F)), 0x151a30, 0.68F * (1 - light));
    });
}

sf::Image paint_gloss() {
    return paint([](float x, float y) {
        const float distance = std::hypot(x + 0.34F, y + 0.4F);
        return colour(rgb::white, 0.95F * std::exp(-distance * distance * 22));
    });
}

sf::Image paint_disc() {
    return paint([](float x, float y) { return colour(rgb::white, (0.95F - std::hypot(x, y)) * 6); });
}

sf::Image paint_glow() {
    return paint([](float x, float y) {
        const float nearness = std::max(1 - x * x - y * y, 0.F);
        return colour(rgb::white, nearness * nearness);
    });
}

sf::Image paint_ring() {
    return paint([](float x, float y) {
        return colour(rgb::white, inside(std::abs(std::hypot(x, y) - 0.9F) - 0.06F));
    });
}

} // namespace marble
