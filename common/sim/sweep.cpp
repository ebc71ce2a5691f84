#include "common/sim/sweep.h"

#include "common/sim/wall_mask.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace marble::inline sim {
namespace {

/// A path that cuts no deeper than this into a corner passes it. Without that, rounding would let the
/// joints of a straight wall deflect a marble that runs along it.
constexpr Fixed graze_depth = 0.005_px;

/// A marble as seen from a flat face: the room between the two, and its place along the face.
struct FaceView {
    Fixed gap;
    Fixed along;
};

/// Returns the free part of a move that heads towards a face, and goes from `start` to `end` as the face sees
/// it.
std::optional<Vec> sweep_to_face(FaceView start, FaceView end, Fixed face_length, Vec move, Fixed radius) {
    if (end.gap >= -touching_gap) {
        return std::nullopt;
    }
    // The marble reaches the plane of the face after `part / whole` of the move...
    Fixed part = start.gap > touching_gap ? start.gap : Fixed{};
    Fixed whole = std::max(start.gap - end.gap, Fixed{1});
    const Fixed run = end.along - start.along;
    const Fixed along = start.along + scaled(run, part.units, whole.units);

    // ...and if that is beyond an end, it may still come in over that end.
    if (along < Fixed{} || along > face_length) {
        const bool comes_in = along < Fixed{} ? end.along > Fixed{} : end.along < face_length;
        if (!comes_in) {
            return std::nullopt;
        }
        part = along < Fixed{} ? -start.along : start.along - face_length;
        whole = abs(run);
    }
    const bool behind_face = start.gap + scaled(end.gap - start.gap, part.units, whole.units) < -radius;
    return behind_face ? std::nullopt : std::optional{scaled(move, part.units, whole.units)};
}

/// One move, tried against wall after wall, keeping the earliest hit.
class Sweep {
public:
    Sweep(const Tuning& tuning, Vec start, Vec move)
        : radius_(tuning.marble_radius), tile_bounce_(tuning.wall_bounce), start_(start), move_(move) {}

    void try_wall_tiles(TilePos tile, unsigned mask) {
        const Vec from = start_ - top_left(tile);
        const Vec to = from + move_;
        for (const TileEdge& edge : tile_edges) {
            if ((mask & edge.bit) != 0 && dot(move_, edge.normal) < 0) {
                try_face({edge.distance(from) - radius_, edge.along(from)},
                         {edge.distance(to) - radius_, edge.along(to)}, tile_size, edge.normal, tile_bounce_);
            }
        }
        for (const TileCorner& corner : tile_corners) {
            if (corner.sticks_out(mask)) {
                try_corner(top_left(tile) + corner.point, tile_bounce_);
            }
        }
    }

    void try_line(const Line& line) {
        // No part of a line is nearer than its axis, which rules out most of them at little cost.
        if (abs(line.across(start_)) > radius_ + abs(move_.x) + abs(move_.y) + 1_px) {
            return;
        }
        const Vec end = start_ + move_;
        const int side = line.across(start_) < Fixed{} ? -1 : 1;
        const Direction normal = side < 0 ? -line.normal() : line.normal();
        if (dot(move_, normal) < 0) {
            try_face({line.across(start_) * side - radius_, line.along(start_)},
                     {line.across(end) * side - radius_, line.along(end)}, line.length(), normal,
                     line.bounce());
        }
        try_corner(line.from(), line.bounce());
        try_corner(line.to(), line.bounce());
    }

    void try_bumper(Vec middle) {
        if (const auto travel = sweep_to_point(start_ - middle, move_, radius_ + bumper_radius)) {
            offer({*travel, direction_of(start_ + *travel - middle), 1_ratio, true}, true);
        }
    }

    const std::optional<Hit>& first() const { return first_; }

private:
    void try_face(FaceView from, FaceView to, Fixed face_length, Direction normal, Ratio bounce) {
        if (const auto travel = sweep_to_face(from, to, face_length, move_, radius_)) {
            offer({*travel, normal, bounce}, false);
        }
    }

    void try_corner(Vec corner, Ratio bounce) {
        if (const auto travel = sweep_to_point(start_ - corner, move_, radius_)) {
            offer({*travel, direction_of(start_ + *travel - corner), bounce}, true);
        }
    }

    void offer(const Hit& hit, bool corner) {
        if (!first_ || comes_before(hit, corner, *first_)) {
            first_ = hit;
            first_is_corner_ = corner;
        }
    }

    /// Orders hits. Of two at one place, the one met more squarely is first, and an edge goes before a corner
    /// that is no different. None of this depends on the order of the walls, so mirrored levels play alike.
    bool comes_before(const Hit& hit, bool corner, const Hit& other) const {
        if (hit.travel != other.travel) {
            return squared(hit.travel) < squared(other.travel);
        }
        const Fixed approach = length(projected(move_, hit.normal));
        const Fixed other_approach = length(projected(move_, other.normal));
        if (corner != first_is_corner_ && is_seam(hit.normal, other.normal)) {
            return !corner;
        }
        return approach > other_approach;
    }

    /// Normals within about two degrees belong to one surface.
    static bool is_seam(Direction a, Direction b) {
        return std::abs(cross(as_vec(a), as_vec(b))) * 32 < dot(as_vec(a), b);
    }

    Fixed radius_;
    Ratio tile_bounce_;
    Vec start_;
    Vec move_;
    std::optional<Hit> first_;
    bool first_is_corner_ = false;
};

} // namespace

std::optional<Vec> sweep_to_point(Vec offset, Vec move, Fixed radius) {
    const std::int64_t approach = -dot(offset, move);
    if (approach <= 0 || squared(offset) > squared(radius + abs(move.x) + abs(move.y))) {
        return std::nullopt;
    }
    constexpr std::int64_t magnify = 4096;
    const std::int64_t move_length = square_root(squared(move) * magnify * magnify);
    const std::int64_t misses_by = std::abs(cross(offset, move)) * magnify / move_length;
    if (misses_by >= (radius - graze_depth).units) {
        return std::nullopt;
    }
    if (squared(offset) <= squared(radius + touching_gap)) {
        return Vec{};
    }
    const std::int64_t to_nearest = approach * magnify / move_length;
    const std::int64_t to_contact = to_nearest - square_root(squared(radius) - misses_by * misses_by);
    if (to_contact * magnify >= move_length) {
        return std::nullopt;
    }
    return scaled(move, std::max<std::int64_t>(to_contact, 0) * magnify, move_length);
}

std::optional<Hit> sweep_to_walls(const Map& map, const Tuning& tuning, Vec start, Vec move) {
    assert(squared(move) <= squared(max_sweep));
    const TilePos from = tile_under(start);
    const TilePos to = tile_under(start + move);
    Sweep sweep{tuning, start, move};
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
            const Cell& cell = map.cell({x, y});
            if (cell.walls != 0 && info(cell.tile).ground != Ground::Solid) {
                sweep.try_wall_tiles({x, y}, cell.walls);
            }
            for (const std::uint16_t line : map.lines_near(cell)) {
                sweep.try_line(map.lines()[line]);
            }
            for_bumpers_near(map, {x, y}, [&](Vec middle) { sweep.try_bumper(middle); });
        }
    }
    return sweep.first();
}

bool line_between(const Map& map, Vec a, Vec b) {
    const auto opposite = [](std::int64_t one, std::int64_t other) { return (one < 0) != (other < 0); };
    const auto near = map.lines_near(map.cell(tile_under(a + (b - a) / 2)));
    return std::ranges::any_of(near, [&](std::uint16_t number) {
        const Line& line = map.lines()[number];
        return opposite(line.across(a).units, line.across(b).units) &&
               opposite(cross(b - a, line.from() - a), cross(b - a, line.to() - a));
    });
}

} // namespace marble::inline sim
