#include "tests/support/physics_fixture.h"

#include <algorithm>
#include <cmath>

std::ostream& marble::sim::operator<<(std::ostream& out, Vec vector) {
    return out << '(' << std::to_string(test::in_px(vector).x) << ", "
               << std::to_string(test::in_px(vector).y) << ')';
}

namespace marble::test {
namespace {

constexpr double tile_px = 32;

double distance_to_segment(Px point, Px from, Px to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double t =
        std::clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy), 0.0, 1.0);
    return std::hypot(point.x - from.x - t * dx, point.y - from.y - t * dy);
}

double distance_to_wall_tiles(const Map& map, Px point) {
    double nearest = tile_px;
    const auto column = static_cast<int>(std::floor(point.x / tile_px));
    const auto row = static_cast<int>(std::floor(point.y / tile_px));
    for (int y = row - 1; y <= row + 1; ++y) {
        for (int x = column - 1; x <= column + 1; ++x) {
            if (map.tile({x, y}) == Tile::Wall) {
                nearest = std::min(nearest,
                                   std::hypot(point.x - std::clamp(point.x, x * tile_px, (x + 1) * tile_px),
                                              point.y - std::clamp(point.y, y * tile_px, (y + 1) * tile_px)));
            }
        }
    }
    return nearest;
}

double side(Px point, Px from, Px to) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

} // namespace

Px in_px(Vec vector) {
    return {vector.x.units / double{fixed_scale}, vector.y.units / double{fixed_scale}};
}

Vec fixed(Px vector) {
    return {{static_cast<std::int32_t>(std::lround(vector.x * fixed_scale))},
            {static_cast<std::int32_t>(std::lround(vector.y * fixed_scale))}};
}

double distance(Vec a, Vec b) {
    return std::hypot(in_px(a - b).x, in_px(a - b).y);
}

testing::Matcher<Vec> is_near(double x, double y, double tolerance) {
    using testing::DoubleNear;
    using testing::ResultOf;
    return testing::AllOf(ResultOf([](Vec vector) { return in_px(vector).x; }, DoubleNear(x, tolerance)),
                          ResultOf([](Vec vector) { return in_px(vector).y; }, DoubleNear(y, tolerance)));
}

PhysicsFixture::PhysicsFixture(const std::vector<std::string>& rows, std::vector<Line> lines,
                               std::vector<Object> objects)
    : map(map_from(rows, std::move(lines), std::move(objects))), world(map, 0) {}

Slot PhysicsFixture::add(Px position, Px velocity, Input input) {
    world.marbles.push_back({fixed(position), fixed(velocity), MarbleState::Rolling});
    inputs.push_back(input);
    return static_cast<Slot>(inputs.size() - 1);
}

void PhysicsFixture::run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        step(world, map, tuning, inputs, work_);
        events.insert(events.end(), work_.events.begin(), work_.events.end());
    }
}

int PhysicsFixture::count(EventKind kind) const {
    return static_cast<int>(
        std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.kind == kind; }));
}

double PhysicsFixture::overlap(Vec position) const {
    const Px point = in_px(position);
    double nearest = distance_to_wall_tiles(map, point);
    for (const Line& line : map.lines()) {
        nearest = std::min(nearest, distance_to_segment(point, in_px(line.from()), in_px(line.to())));
    }
    return tuning.marble_radius.units / double{fixed_scale} - nearest;
}

bool PhysicsFixture::crosses_wall(Vec from, Vec to) const {
    const Px a = in_px(from);
    const Px b = in_px(to);
    for (const Line& line : map.lines()) {
        const Px c = in_px(line.from());
        const Px d = in_px(line.to());
        if (side(a, c, d) * side(b, c, d) < 0 && side(c, a, b) * side(d, a, b) <= 0) {
            return true;
        }
    }
    // Slipping between two walls that touch at a corner takes the centre this close to them.
    const int samples = 1 + static_cast<int>(distance(from, to) / 4);
    for (int sample = 1; sample < samples; ++sample) {
        if (distance_to_wall_tiles(map, in_px(from + scaled(to - from, sample, samples))) < 2.5) {
            return true;
        }
    }
    return false;
}

double PhysicsFixture::wander(int ticks) {
    const World before = world;
    double furthest = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        run(1);
        for (std::size_t slot = 0; slot < world.marbles.size(); ++slot) {
            furthest =
                std::max(furthest, distance(world.marbles[slot].position, before.marbles[slot].position));
        }
    }
    return furthest;
}

} // namespace marble::test
