// A straight piece between two points, with the coordinates along it and across it.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/tile_pos.h"

#include <algorithm>

namespace marble::inline sim {

/// A unit vector has this many units, and a whole turn this many steps.
inline constexpr std::int64_t unit_scale = std::int64_t{1} << 30;

/// Returns the unit vector at an angle from 0 to `unit_scale`, clockwise from the x axis.
Vec unit_at(std::int64_t angle);

class Segment {
public:
    /// A segment of no length points along the x axis.
    Segment(Point from, Point to);
    Segment(Vec from, Vec unit, Fixed length) : from_(from), unit_(unit), length_(length), to_(at(length)) {}

    Vec from() const { return from_; }
    Vec to() const { return to_; }
    Vec unit() const { return unit_; }
    Fixed length() const { return length_; }

    /// Returns how far `point` is along the segment, measured from its first end.
    Fixed along(Vec point) const { return unscale(dot(unit_, point - from_)); }
    /// Returns how far `point` is beside the segment; the sign tells the side.
    Fixed across(Vec point) const { return unscale(cross(unit_, point - from_)); }
    /// Returns a vector of that length in the segment's direction.
    Vec forwards(Fixed distance) const { return scaled(unit_, distance.units, unit_scale); }
    Vec at(Fixed distance) const { return from_ + forwards(distance); }
    /// Returns how far along the segment its nearest point to `point` is.
    Fixed nearest_along(Vec point) const { return std::clamp(along(point), Fixed{}, length_); }
    bool is_within(Vec point, Fixed reach) const {
        const Fixed ahead = along(point);
        return squared(Vec{ahead - std::clamp(ahead, Fixed{}, length_), across(point)}) <= squared(reach);
    }

private:
    static Fixed unscale(std::int64_t product) { return {static_cast<std::int32_t>(product / unit_scale)}; }

    Vec from_;
    Vec unit_;
    Fixed length_;
    Vec to_;
};

} // namespace marble::inline sim
