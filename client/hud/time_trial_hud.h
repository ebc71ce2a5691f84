// What is written over a time trial: the clock, the splits, the medals and the outcome.
#pragma once

#include "client/core/time_trial.h"
#include "client/hud/hud_context.h"

namespace marble::client {

/// Draws the time trial's HUD. `medals` is nothing while they are not known.
void draw_stopwatch(Canvas& canvas, const TimeTrial& trial, const std::optional<Medals>& medals);

} // namespace marble::client
