// The course of a race: how far there is to go from any place, through the gates or to an exit.
#pragma once

#include "common/level/level.h"

#include <span>
#include <vector>

namespace marble::inline rules {

/// Returns true if a move crosses the gate forwards, which is with its first post on the left.
bool crosses_gate(const Segment& gate, Vec from, Vec to);

/// Returns a vector of that length, which points forwards through the gate.
Vec through_gate(const Segment& gate, Fixed length);

/// A distance field: how far each tile is from the nearest goal, by the way that a marble could roll. It is
/// coarse, and only ranks marbles and points the way.
class DistanceField {
public:
    DistanceField(const Map& map, std::span<const TilePos> goals);

    /// Returns the distance in px, which is very large where no goal can be reached.
    int from(Vec point) const;
    /// Returns the place that the best way from `point` has got to after that many tiles.
    Vec ahead_of(Vec point, int tiles) const;

private:
    int at(TilePos tile) const;

    int width_;
    int height_;
    std::vector<int> distances_;
};

class Course {
public:
    explicit Course(const Level& level);

    /// Returns how many gates a marble passes from start to finish. It is zero in a race to an exit.
    int gates_to_pass() const { return static_cast<int>(beyond_gate_.size()); }
    /// Returns the px that are left for a marble that has passed that many gates.
    int to_go(Vec point, int gates_passed) const;
    /// Returns the field to the next gate of such a marble, or to the exits.
    const DistanceField& leg(int gates_passed) const {
        return fields_[static_cast<std::size_t>(gates_passed) % fields_.size()];
    }

private:
    /// There is one field for each gate, or else one for the exits.
    std::vector<DistanceField> fields_;
    /// For each gate of each lap, the px from there to the finish.
    std::vector<int> beyond_gate_;
};

} // namespace marble::inline rules
