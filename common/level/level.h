// A level: a map with its name, its time limit and the modes that can be played on it.
#pragma once

#include "common/level/theme.h"
#include "common/sim/map.h"
#include "common/sim/tick.h"
#include "common/sim/tile.h"

#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace marble::inline level {

/// The newest version of the file format. A file that names none is version 1.
inline constexpr int level_format = 2;

inline constexpr std::size_t max_level_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_level_name = 80;
inline constexpr std::chrono::seconds default_time_limit{60};
inline constexpr std::chrono::seconds max_time_limit = std::chrono::hours{24};

inline constexpr std::size_t max_signs = 16;
inline constexpr std::size_t max_sign_text = 100;
inline constexpr int max_laps = 20;
/// With fewer gates, a lap could be driven either way round.
inline constexpr std::size_t least_gates_for_laps = 3;

/// What a map must have for a mode to be played on it.
struct ModeNeeds {
    std::string_view mode;
    /// The map needs at least one tile of each of these. A gate does for an exit.
    std::string_view tile_symbols;
};

inline constexpr std::array mode_needs{
    ModeNeeds{"race", "E"},         ModeNeeds{"gems", "o"}, ModeNeeds{"sumo", "+"},
    ModeNeeds{"football", "B12[]"}, ModeNeeds{"hill", "H"},
};

bool has_tiles_for(const Map& map, std::string_view mode);
/// Returns the first tile that the mode needs and the map lacks.
std::optional<Tile> missing_tile(const Map& map, const ModeNeeds& needs);

/// Words painted on the floor.
struct Sign {
    Point at;
    std::string text;
};

/// The times to beat in a time trial: gold, silver and bronze, each no quicker than the one before.
using Medals = std::array<Ticks, 3>;
inline constexpr std::array<std::string_view, 3> medal_names{"gold", "silver", "bronze"};

struct Level {
    std::string name;
    std::chrono::seconds time_limit;
    std::vector<std::string> modes;
    Map map;
    std::vector<Sign> signs{};
    std::optional<Medals> medals{};
    /// A race goes this many times through the gates.
    int laps = 1;
    Theme theme = Theme::Space;

    bool allows(std::string_view mode) const;
};

/// Returns a level's identity: 64 hex digits that stand for its tiles, lines, objects, laps and time limit.
/// The name, the list of modes, the signs, the medals and the theme are left out, since a round plays the
/// same whatever they are.
std::string level_hash(const Level& level);

} // namespace marble::inline level
