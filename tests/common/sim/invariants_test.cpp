// Seeded property tests: marbles thrown through random mazes and polylines.
#include "common/base/random.h"
#include "tests/support/physics_fixture.h"

#include <algorithm>

namespace marble::test {
namespace {

constexpr int side_tiles = 12;
constexpr int side_px = side_tiles * 32;

struct Recipe {
    const char* name;
    int wall_percent;
    int polylines;
    int marbles;
    int seeds;
};

std::vector<std::string> random_maze(Random& random, int wall_percent) {
    constexpr std::string_view grounds = "======__~<>^v";
    std::vector<std::string> rows = room(side_tiles, side_tiles);
    for (std::string& row : rows) {
        for (char& tile : row) {
            if (tile != '#') {
                tile = random.percent(wall_percent) ? '#' : grounds[random.next() % grounds.size()];
            }
        }
    }
    return rows;
}

std::vector<Line> random_polylines(Random& random, int count) {
    std::vector<Line> lines;
    for (int polyline = 0; polyline < count; ++polyline) {
        const Ratio bounce{random.between(0, 2) * fixed_scale / 2};
        const int reach = random.percent(30) ? 6 : 130;
        Point from{random.between(0, side_px), random.between(0, side_px)};
        for (int segment = random.between(1, 5); segment > 0; --segment) {
            const Point to{std::clamp(from.x + random.between(-reach, reach), 0, side_px),
                           std::clamp(from.y + random.between(-reach, reach), 0, side_px)};
            if (to != from) {
                lines.emplace_back(std::exchange(from, to), to, bounce);
            }
        }
    }
    return lines;
}

Px random_velocity(Random& random) {
    const double limit = random.percent(70) ? 20 : 0.5;
    return {random.between(-1000, 1000) * limit / 1000, random.between(-1000, 1000) * limit / 1000};
}

Input random_input(Random& random) {
    return {static_cast<std::int8_t>(random.between(-128, 127)),
            static_cast<std::int8_t>(random.between(-128, 127))};
}

PhysicsFixture random_physics(const Recipe& recipe, Random& random) {
    const std::vector<std::string> rows = random_maze(random, recipe.wall_percent);
    PhysicsFixture physics{rows, random_polylines(random, recipe.polylines)};
    for (int tries = 0; std::ssize(physics.inputs) < recipe.marbles && tries < 5000; ++tries) {
        const Px place{random.between(0, side_px * 100) / 100.0, random.between(0, side_px * 100) / 100.0};
        if (physics.overlap(fixed(place)) <= 0) {
            const Slot slot = physics.add(place, random_velocity(random));
            physics[slot].mass = static_cast<std::uint8_t>(random.percent(80) ? 16 : random.between(1, 255));
        }
    }
    return physics;
}

/// Throws some marbles anew. Those that all push one way are left to it after a while.
void stir(PhysicsFixture& physics, Random& random, int tick, std::optional<Input> shared) {
    for (Slot slot = 0; slot < physics.inputs.size(); ++slot) {
        if (tick == 0 || random.percent(4)) {
            physics.inputs[slot] = shared ? *shared : random_input(random);
            if (!shared || tick <= 80) {
                physics[slot].velocity = fixed(random_velocity(random));
            }
        }
    }
}

class Invariants : public testing::TestWithParam<Recipe> {};

TEST_P(Invariants, NoMarbleEverEndsATickInOrBeyondAWall) {
    int bumps = 0;
    for (int seed = 0; seed < GetParam().seeds; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        PhysicsFixture physics = random_physics(GetParam(), random);
        // Every other crowd pushes one way, which presses it into the walls.
        const Input shared = random_input(random);
        for (int tick = 0; tick < 250; ++tick) {
            stir(physics, random, tick, seed % 2 == 0 ? std::optional{shared} : std::nullopt);
            const World before = physics.world;
            physics.run(1);
            for (Slot slot = 0; slot < physics.inputs.size(); ++slot) {
                const Vec from = before.marbles[slot].position;
                if (physics.overlap(physics[slot].position) > 0.05 ||
                    physics.crosses_wall(from, physics[slot].position)) {
                    FAIL() << "seed " << seed << ", tick " << tick << ": " << from << " to "
                           << physics[slot].position;
                }
            }
        }
        bumps += physics.count(EventKind::WallBump);
    }
    EXPECT_GT(bumps, 5 * GetParam().seeds);
}

PhysicsFixture mirrored(const PhysicsFixture& physics, bool left_right) {
    const auto flip = [&](Vec vector) {
        return left_right ? Vec{-vector.x, vector.y} : Vec{vector.x, -vector.y};
    };
    const auto flip_place = [&](Vec point) {
        return flip(point) + (left_right ? Vec{px(side_px), {}} : Vec{{}, px(side_px)});
    };
    const auto flip_point = [&](Vec point) {
        return Point{whole_px(flip_place(point).x), whole_px(flip_place(point).y)};
    };
    const std::string_view opposites = left_right ? "<><" : "^v^";

    std::vector<std::string> rows(side_tiles);
    for (int y = 0; y < side_tiles; ++y) {
        for (int x = 0; x < side_tiles; ++x) {
            const char tile = symbol(physics.map.tile(tile_under(flip_place(centre({x, y})))));
            const std::size_t arrow = opposites.find(tile);
            rows[static_cast<std::size_t>(y)] +=
                arrow == std::string_view::npos ? tile : opposites[arrow + 1];
        }
    }
    std::vector<Line> lines;
    for (const Line& line : physics.map.lines()) {
        lines.emplace_back(flip_point(line.from()), flip_point(line.to()), line.bounce());
    }
    PhysicsFixture mirror{rows, lines};
    mirror.world = physics.world;
    for (Marble& marble : mirror.world.marbles) {
        marble.position = flip_place(marble.position);
        marble.velocity = flip(marble.velocity);
    }
    for (const Input input : physics.inputs) {
        mirror.inputs.push_back(left_right ? steering(-input.x, input.y) : steering(input.x, -input.y));
    }
    return mirror;
}

TEST_P(Invariants, AMirroredLevelWithMirroredInputGivesTheMirroredPath) {
    int ticks = 0;
    for (int seed = 0; seed < GetParam().seeds / 4; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        PhysicsFixture physics = random_physics(GetParam(), random);
        for (Input& input : physics.inputs) {
            input = steering(random.between(-100, 100), random.between(-100, 100));
        }
        PhysicsFixture mirror = mirrored(physics, seed % 2 == 0);
        // A centre exactly on a tile's border is a tie, which mirroring breaks the other way.
        const auto on_border = [](const Marble& marble) {
            return marble.position.x.units % tile_size.units == 0 ||
                   marble.position.y.units % tile_size.units == 0;
        };
        for (int tick = 0; tick < 100 && std::ranges::none_of(physics.world.marbles, on_border); ++tick) {
            physics.run(1);
            mirror.run(1);
            ++ticks;
        }
        EXPECT_EQ(mirrored(mirror, seed % 2 == 0).world, physics.world) << "seed " << seed;
    }
    EXPECT_GT(ticks, 10 * GetParam().seeds);
}

INSTANTIATE_TEST_SUITE_P(
    Random, Invariants,
    testing::Values(Recipe{"AloneInMazes", 30, 0, 1, 300}, Recipe{"AloneAmongLines", 0, 9, 1, 300},
                    Recipe{"AloneAmongBoth", 15, 6, 1, 300}, Recipe{"CrowdsInMazes", 25, 0, 40, 16},
                    Recipe{"CrowdsAmongLines", 0, 7, 40, 16}, Recipe{"CrowdsAmongBoth", 12, 5, 64, 12}),
    [](const auto& test) { return test.param.name; });

} // namespace
} // namespace marble::test
