// The white lines of a football pitch. They follow from where the goals and the spot are, and only decorate.
#pragma once

#include "client/view/sprite_batch.h"
#include "common/rules/round.h"

namespace marble::client {

/// Adds the lines to a batch with a round image. They are left out wherever there is no floor.
void add_pitch_lines(const Setup& setup, const World& world, SpriteBatch& strokes);

} // namespace marble::client
