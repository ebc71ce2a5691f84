// How a bot takes the off-mesh links: it lines up for a ramp and aims its landing, rolls into a teleporter,
// and rides a platform.
#pragma once

#include "common/bots/bot_context.h"

#include <optional>

namespace marble::inline bots {

/// Returns the input that follows a path into the link at its end.
Input enter_link(Waypoints waypoints, const NavLink& link, const BotContext& context);

/// Returns the input of a marble in the air, which steers for floor if it would land near a drop.
Input aim_landing(const BotContext& context);

/// Returns the input that keeps the marble on the platform under it, or else at rest where it is.
Input hold_still(const BotContext& context);

/// Returns true if the marble is on a platform that is not yet at the end from which `flow_field` is shorter.
bool is_in_transit(const FlowField& flow_field, const BotContext& context);

} // namespace marble::inline bots
