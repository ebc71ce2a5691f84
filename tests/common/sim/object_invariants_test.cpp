// Throws seeded crowds at every kind of object, and checks what is always true of the physics.
#include "common/base/random.h"
#include "common/level/object_types.h"
#include "common/sim/bars.h"
#include "common/sim/depenetrate.h"
#include "tests/support/physics_fixture.h"

#include <cmath>

namespace marble::test {
namespace {

constexpr int yard_px = 14 * 32;

Object random_object(const ObjectType& type, Random& random) {
    for (;;) {
        Object object{type.kind};
        while (object.points.size() < type.least_points) {
            object.points.push_back({random.between(32, yard_px - 32), random.between(32, yard_px - 32)});
        }
        for (const ObjectParam& param : type.params) {
            object.*param.member =
                random.between(param.low, std::min(param.high, param.member == &Object::channel ? 1 : 160));
        }
        if (!find_fault(object)) {
            return object;
        }
    }
}

/// Makes a walled yard with a line in it, three objects of the kind, and some that they can work with.
PhysicsFixture random_yard(const ObjectType& type, Random& random) {
    std::vector<Object> objects;
    for (const ObjectKind kind : {type.kind, type.kind, type.kind, ObjectKind::Switch, ObjectKind::Slider}) {
        objects.push_back(random_object(type_of(kind), random));
    }
    std::vector<std::string> rows = room(14, 14, '=');
    rows[6][6] = rows[7][7] = '#';
    PhysicsFixture physics{rows, {Line{{60, 300}, {200, 380}}}, std::move(objects)};
    physics.tuning.marble_radius = px(random.between(8, 15));
    physics.world.marbles.resize(24);
    physics.inputs.resize(24);
    return physics;
}

/// Brings back the marbles that have fallen, at any speed, and changes some of the steering.
void stir_crowd(PhysicsFixture& physics, Random& random) {
    for (Slot slot = 0; slot < physics.inputs.size(); ++slot) {
        if (random.percent(4)) {
            const int x = random.between(-100, 100);
            physics.inputs[slot] = steering(x, random.between(-100, 100));
        }
        const Vec spot{px(random.between(50, yard_px - 50)), px(random.between(50, yard_px - 50))};
        if (const auto place = depenetrate(physics.map, physics.tuning.marble_radius, spot);
            place && physics[slot].state != MarbleState::Rolling) {
            physics[slot] = {*place,
                             {px(random.between(-14, 14)), px(random.between(-14, 14))},
                             MarbleState::Rolling,
                             static_cast<std::uint8_t>(random.between(6, 64)),
                             true};
        }
    }
}

struct BarView {
    double distance;
    /// The sign tells the side of the bar that the point is on, and is zero near its ends or far from it.
    int side;
};

BarView seen_from(const Segment& bar, Vec position) {
    const Px point = in_px(position - bar.from());
    const Px span = in_px(bar.to() - bar.from());
    const double length = std::max(std::hypot(span.x, span.y), 1e-9);
    const double along = (point.x * span.x + point.y * span.y) / length;
    const double share = std::clamp(along / length, 0.0, 1.0);
    const double distance = std::hypot(point.x - share * span.x, point.y - share * span.y);
    const int side = span.x * point.y - span.y * point.x > 0 ? 1 : -1;
    return {distance, along > 30 && along < length - 30 && distance < 60 ? side : 0};
}

void check_bars(const PhysicsFixture& physics, const World& before, Slot slot) {
    const Marble& marble = physics.world.marbles[slot];
    const Marble& earlier = before.marbles[slot];
    for (const ObjectPart& bar : physics.map.objects().parts(ObjectLayer::Bars)) {
        const BarView now = seen_from(bar_at(bar, physics.world, physics.world.clock), marble.position);
        const BarView then = seen_from(bar_at(bar, before, before.clock), earlier.position);
        ASSERT_GT(now.distance, in_px(Vec{physics.tuning.marble_radius + bar_radius, {}}).x - 0.05)
            << "it is inside a bar";
        if (earlier.air == 0 && !earlier.ghost && earlier.teleports == marble.teleports) {
            ASSERT_GE(now.side * then.side, 0) << "it has passed through a bar";
        }
    }
}

void check_marble(const PhysicsFixture& physics, const World& before, Slot slot) {
    const Marble& marble = physics.world.marbles[slot];
    if (marble.state != MarbleState::Rolling) {
        return;
    }
    ASSERT_LE(physics.overlap(marble.position), 0.05);
    ASSERT_LE(length(marble.velocity), max_speed);
    if (marble.teleports == before.marbles[slot].teleports &&
        distance(before.marbles[slot].position, marble.position) < 16) {
        ASSERT_FALSE(physics.crosses_wall(before.marbles[slot].position, marble.position));
    }
    const auto [low, high] = std::minmax(marble.position.x, marble.position.y);
    ASSERT_TRUE(low > tile_size && high < px(yard_px) - tile_size) << "it has left the yard";
    if (marble.air == 0) {
        check_bars(physics, before, slot);
    }
}

class CrowdsAmong : public testing::TestWithParam<ObjectKind> {};

TEST_P(CrowdsAmong, NeverEndATickInsideAWallOrABarAndNeverPassThroughOne) {
    int bumps = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Random random{seed};
        PhysicsFixture physics = random_yard(type_of(GetParam()), random);
        for (int tick = 0; tick < 250; ++tick) {
            stir_crowd(physics, random);
            const World before = physics.world;
            physics.run(1);
            for (Slot slot = 0; slot < before.marbles.size(); ++slot) {
                ASSERT_NO_FATAL_FAILURE(check_marble(physics, before, slot))
                    << "seed " << seed << ", tick " << tick << ", slot " << slot;
            }
        }
        bumps += physics.count(EventKind::WallBump);
    }
    EXPECT_GT(bumps, 500);
}

std::vector<ObjectKind> all_kinds() {
    std::vector<ObjectKind> kinds;
    std::ranges::transform(object_types(), std::back_inserter(kinds), &ObjectType::kind);
    return kinds;
}

INSTANTIATE_TEST_SUITE_P(Objects, CrowdsAmong, testing::ValuesIn(all_kinds()),
                         [](const auto& kind) { return std::string{type_of(kind.param).name}; });

} // namespace
} // namespace marble::test
