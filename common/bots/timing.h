// A bot's timing among objects. They move by the clock, so it can work out where they will be when it gets to
// each waypoint, and wait until the way is free.
#pragma once

#include "common/bots/bot_context.h"

#include <optional>

namespace marble::inline bots {

struct Wait {
    /// The bot may roll over this many waypoints, and stops on the last. With none it stays where it is.
    std::size_t waypoints;
    /// To go on now would be a certain fall, where otherwise it is only a risk.
    bool is_for_platform;
};

/// Returns true if the path comes near a bar or a deck.
bool needs_timing(Waypoints waypoints, const BotContext& context);

/// Returns where to wait, if rolling on now would meet an open trapdoor, an absent platform or, for a bot
/// that `minds_bars`, a bar. It returns nothing where there is no safe place before that.
std::optional<Wait> find_wait(Waypoints waypoints, bool minds_bars, const BotContext& context);

} // namespace marble::inline bots
