// Spares an author the settings that a new or a changed object needs in order to work.
#pragma once

#include "client/editor/level_document.h"

namespace marble::client {

/// Makes an object. A door is linked to a switch that has none yet, and the other way round.
LevelItem new_object(ObjectKind kind, std::vector<Point> points, const LevelDocument& document);

/// Gives an object that would be too fast just enough more seconds.
void slow_to_limit(LevelItem& item);

} // namespace marble::client
