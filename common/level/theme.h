// A theme is how a level looks and sounds. It has no effect on play.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace marble::inline level {

enum class Theme : std::uint8_t { Space, Garden, Glacier, Foundry, Arcade, Stadium };

inline constexpr std::array<std::string_view, 6> theme_names{"space",   "garden", "glacier",
                                                             "foundry", "arcade", "stadium"};
inline constexpr Theme last_theme = static_cast<Theme>(theme_names.size() - 1);

constexpr std::string_view name_of(Theme theme) {
    return theme_names[static_cast<std::size_t>(theme)];
}

} // namespace marble::inline level
