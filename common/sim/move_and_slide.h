// Collide and slide: moves one marble among the walls: up to a contact, then a bounce or a slide, and on with
// what is left.
#pragma once

#include "common/sim/events.h"
#include "common/sim/map.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <array>
#include <cstddef>
#include <span>

namespace marble::inline sim {

/// The path that a centre took in one move: its start, each contact, and its end.
class SweptPath {
public:
    /// A marble that meets more walls than this in one move is jammed, and stops.
    static constexpr std::size_t max_legs = 8;

    void restart(Vec start) {
        points_[0] = start;
        size_ = 1;
    }
    void add(Vec point) { points_[size_++] = point; }
    bool full() const { return size_ == points_.size(); }
    std::span<const Vec> points() const { return {points_.data(), size_}; }

private:
    std::array<Vec, max_legs + 1> points_;
    std::size_t size_ = 0;
};

/// What is remembered about a marble from one move to the next within a tick.
struct MoveHistory {
    SweptPath path;
    /// The normal of the wall that it last slid along, or zero.
    Direction slid_on;
};

/// Makes `move` among the walls, and leaves the path that was taken in `history.path`.
void move_and_slide(Marble& marble, Slot slot, Vec move, const Map& map, const Tuning& tuning,
                    MoveHistory& history, Events& events);

} // namespace marble::inline sim
