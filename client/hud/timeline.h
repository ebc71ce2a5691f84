// A replay's controls: where it is, how fast it goes, and its goals, knock-offs and finishes.
#pragma once

#include "client/core/viewing.h"
#include "client/view/canvas.h"

namespace marble {

/// The moment that is at `at.x`. Nothing unless `at` is on the timeline, or `held` says that it was.
std::optional<Ticks> moment_on_timeline(const Canvas& canvas, const Viewing& viewing, sf::Vector2f at,
                                        bool held);

void draw_timeline(Canvas& canvas, const Viewing& viewing, std::string_view keys);

} // namespace marble
