// Makes smooth curves from a few points.
#pragma once

#include "client/editor/level_document.h"

namespace marble::client {

/// Returns a polyline along the Catmull-Rom spline through the points, kept on the map. If the last point is
/// the first, the curve closes smoothly.
std::vector<Point> curve_through(const std::vector<Point>& points, const LevelDocument& document);

} // namespace marble::client
