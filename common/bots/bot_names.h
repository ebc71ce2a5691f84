// The names of the bots.
#pragma once

#include <array>
#include <string_view>

namespace marble::inline bots {

/// No name is a colour, which would be taken to describe the marble.
inline constexpr std::array<std::string_view, 16> bot_names{
    "Agate",  "Basalt", "Chert", "Flint", "Gneiss", "Jasper", "Mica",  "Nugget",
    "Pebble", "Quartz", "Shale", "Tuff",  "Pumice", "Zircon", "Beryl", "Geode"};

} // namespace marble::inline bots
