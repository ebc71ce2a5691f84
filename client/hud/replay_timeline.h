// A replay's controls: where it is, how fast it goes, and its goals, knock-offs and finishes.
#pragma once

#include "client/core/replay_player.h"
#include "client/view/canvas.h"

namespace marble::client {

/// Returns the moment that is at `at.x`. It returns nothing unless `at` is on the timeline, or `held` says
/// that a drag began there.
std::optional<Ticks> moment_on_timeline(const Canvas& canvas, const ReplayPlayer& replay_player,
                                        sf::Vector2f at, bool held);

void draw_timeline(Canvas& canvas, const ReplayPlayer& replay_player, std::string_view keys);

} // namespace marble::client
