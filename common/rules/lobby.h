// The lobby's mode and level: marbles roll about with nothing at stake while people arrive.
#pragma once

#include "common/rules/modes.h"

#include <memory>

namespace marble::inline rules {

/// Returns the mode, which has no countdown and no score. It is not among `all_modes`, since no rotation
/// plays it.
const Mode& lobby_mode();

/// Returns the mode that a server may name for a round, which can be the lobby's, or null.
const Mode* find_mode_or_lobby(std::string_view name);

/// Returns the level. Its patches of rough ground are where clients draw the things to choose from.
const std::shared_ptr<const Level>& lobby_level();

} // namespace marble::inline rules
