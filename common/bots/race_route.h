// Chooses a racing bot's path: to its next gate and on through it, or to the switch that its way needs first.
#pragma once

#include "common/bots/bot_context.h"

#include <optional>

namespace marble::inline bots {

/// Returns the flow field to the bot's next gate, or to the exits. The bot's nerve follows from `seed`, and
/// is new for each gate and after each fall.
const FlowField& race_field(std::uint64_t seed, const BotContext& context);

/// Returns nothing if there is no way on.
std::optional<FlowField::Lookahead> plan_route(std::uint64_t seed, const BotContext& context);

} // namespace marble::inline bots
