// The colours of everything but the tiles, which have theirs in the tile table.
#pragma once

#include "common/sim/world.h"

#include <SFML/Graphics/Color.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace marble {

inline sf::Color colour(std::uint32_t rgb, float opacity = 1) {
    return sf::Color{(rgb << 8U) | static_cast<std::uint32_t>(255 * std::clamp(opacity, 0.F, 1.F))};
}

namespace rgb {
inline constexpr std::uint32_t white = 0xffffff;
inline constexpr std::uint32_t black = 0x000000;
inline constexpr std::uint32_t text = 0xf2f5ff;
inline constexpr std::uint32_t quiet_text = 0xa9b4d0;
inline constexpr std::uint32_t panel = 0x070a16;
inline constexpr std::uint32_t gold = 0xffd34e;
inline constexpr std::uint32_t warning = 0xff7b6b;
inline constexpr std::uint32_t rail = 0xffa23e;
inline constexpr std::uint32_t bumper = 0xff5fa8;
} // namespace rgb

inline std::uint32_t marble_rgb(Slot slot) {
    constexpr std::array<std::uint32_t, 10> palette{0xff5a4f, 0x38d0ff, 0x7be04a, 0xffb020, 0xc78bff,
                                                    0xf4f4f4, 0xff86c8, 0x2ee6b8, 0x5f86ff, 0xd9c77a};
    return palette[slot % palette.size()];
}

} // namespace marble
