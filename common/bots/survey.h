// Keeps the names that release 0.1.0 has for the arguments of `Bot::steer`. New code uses `NavData` and
// `PathBudget`.
#pragma once

#include "common/bots/bot_context.h"
#include "common/bots/nav_data.h"

namespace marble::inline bots {

using Survey = NavData;
using SearchRation = PathBudget;

} // namespace marble::inline bots
