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

} // namespace marble::inline bots
