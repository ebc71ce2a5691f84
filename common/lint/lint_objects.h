// The linter's checks of objects.
#pragma once

#include "common/bots/nav_grid.h"
#include "common/lint/lint.h"
#include "common/rules/map_data.h"

namespace marble::inline lint {

/// Finds channels that lack one side, jumps and teleports into nothing, starts in harm's way, and gates that
/// cannot be reached or face the wrong way.
std::vector<Problem> lint_objects(const Level& level, const MapData& layout, const NavGrid& nav_grid);

} // namespace marble::inline lint
