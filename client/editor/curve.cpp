#include "client/editor/curve.h"

#include <algorithm>
#include <cmath>
#include <complex>

namespace marble::client {

std::vector<Point> curve_through(const std::vector<Point>& points, const LevelDocument& document) {
    // Short enough for a marble to take a rail as round.
    constexpr double segment_px = 24;
    constexpr int most_segments_a_span = 10;
    if (points.size() < 3) {
        return points;
    }
    const int last = static_cast<int>(points.size()) - 1;
    const bool is_closed = points.front() == points.back();
    const auto at = [&](int index) {
        const Point point =
            points[static_cast<std::size_t>(is_closed ? (index + last) % last : std::clamp(index, 0, last))];
        return std::complex<double>(point.x, point.y);
    };
    std::vector<Point> curve{points.front()};
    for (int span = 0; span < last; ++span) {
        const auto from = at(span);
        const auto way = at(span + 1) - from;
        const auto first_tangent = (at(span + 1) - at(span - 1)) / 2.0;
        const auto last_tangent = (at(span + 2) - from) / 2.0;
        const int segments =
            std::clamp(static_cast<int>(std::abs(way) / segment_px), 1, most_segments_a_span);
        for (int segment = 1; segment <= segments; ++segment) {
            // The cubic Hermite form.
            const double t = static_cast<double>(segment) / segments;
            const auto place = from + way * (t * t * (3 - 2 * t)) + first_tangent * (t * (1 - t) * (1 - t)) -
                               last_tangent * (t * t * (1 - t));
            curve.push_back(document.clamped(
                {static_cast<int>(std::lround(place.real())), static_cast<int>(std::lround(place.imag()))}));
        }
    }
    curve.erase(std::unique(curve.begin(), curve.end()), curve.end());
    return curve;
}

} // namespace marble::client
