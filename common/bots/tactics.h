// Chooses where a bot wants to be, in each of the modes that have no flow field to follow.
#pragma once

#include "common/bots/bot_context.h"

#include <optional>

namespace marble::inline bots {

MoveTarget choose_target(const BotContext& context);

// The tactics of the modes share these functions.

/// Returns where a marble will be by the time that this bot gets there, as far as its skill can tell.
Vec ahead_of(const Marble& target, const BotContext& context);

/// Returns a power-up that is close by, if the bot has none.
std::optional<MoveTarget> fetch_power_up(const BotContext& context);

MoveTarget play_football(const BotContext& context);

/// Returns which way the ball should go: at the goal if nothing is between, and else along the flow field to
/// it.
Vec way_to_goal(Vec ball, const BotContext& context);

/// Returns the way to shoot, pass or clear the ball, if the bot can kick it somewhere useful now.
std::optional<Vec> choose_kick(const BotContext& context);

/// Returns the input of a bot that is out of a sumo bout, and hovers over it.
Input hover(const BotContext& context);

} // namespace marble::inline bots
