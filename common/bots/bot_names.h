// What bots are called.
#pragma once

#include <array>
#include <string_view>

namespace marble {

/// None of them is a colour, which would be taken to describe the marble.
inline constexpr std::array<std::string_view, 16> bot_names{
    "Agate",  "Basalt", "Chert", "Flint", "Gneiss", "Jasper", "Mica",  "Nugget",
    "Pebble", "Quartz", "Shale", "Tuff",  "Pumice", "Zircon", "Beryl", "Geode"};

} // namespace marble
