// The colours of everything but the tiles, which have theirs in the tile table.
#pragma once

#include "client/gfx/image.h"
#include "common/net/skin.h"
#include "common/rules/round.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

namespace marble::client {

inline Color colour(std::uint32_t rgb, float opacity = 1) {
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
    return {byte(rgb >> 16U), byte(rgb >> 8U), byte(rgb), byte(255 * std::clamp(opacity, 0.F, 1.F))};
}

namespace rgb {
inline constexpr std::uint32_t white = 0xffffff;
inline constexpr std::uint32_t black = 0x000000;
inline constexpr std::uint32_t text = 0xf2f5ff;
inline constexpr std::uint32_t quiet_text = 0xa9b4d0;
inline constexpr std::uint32_t panel = 0x070a16;
inline constexpr std::uint32_t sheet = 0x141b33;
inline constexpr std::uint32_t row = 0x222c50;
inline constexpr std::uint32_t hovered_row = 0x34416f;
inline constexpr std::uint32_t good = 0x6fe3a0;
inline constexpr std::uint32_t zone = 0x7dffe0;
inline constexpr std::uint32_t gold = 0xffd34e;
inline constexpr std::array<std::uint32_t, 3> metals{gold, 0xc9d1e4, 0xd8935c};
inline constexpr std::uint32_t warning = 0xff7b6b;

inline constexpr std::uint32_t bumper = 0xff5fa8;
inline constexpr std::uint32_t ball = 0xd4ff3a;
} // namespace rgb

/// The colours follow Okabe and Ito's palette, and stay apart under the common kinds of colour blindness.
/// They are brightened for a dark floor.
inline constexpr std::array<std::uint32_t, Skin::colours> marble_palette{
    0xffa41c, 0x6ccbff, 0x10b888, 0xf5ea4a, 0x3f8cff, 0xf04e2c, 0xf08fc8, 0x33343f};

inline constexpr auto confetti_palette = std::span{marble_palette}.first<7>();

inline std::uint8_t team_colour(Team team) {
    return team == Team::Orange ? 0 : 4;
}

/// Returns the colour for text and marks on a dark ground, where the darkest marbles' own colours would be
/// lost.
inline std::uint32_t accent_rgb(std::uint8_t marble_colour) {
    constexpr std::array<std::uint32_t, Skin::colours> accents{0xffa41c, 0x6ccbff, 0x2fd6a4, 0xf5ea4a,
                                                               0x6f9fff, 0xff7254, 0xf08fc8, 0xc4c6d6};
    return accents[marble_colour];
}

inline std::uint32_t power_rgb(Power power) {
    if (power == Power::Heavy) {
        return 0xffb070;
    }
    return power == Power::Grip ? 0x7dff8a : 0xe58bff;
}

inline Color blend(Color under, std::uint32_t over_rgb, float share) {
    const Color over = colour(over_rgb);
    const auto channel = [&](std::uint8_t from, std::uint8_t to) {
        return static_cast<std::uint8_t>(static_cast<float>(from) +
                                         static_cast<float>(to - from) * std::clamp(share, 0.F, 1.F));
    };
    return {channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b), under.a};
}

} // namespace marble::client
