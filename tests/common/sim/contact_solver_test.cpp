#include "common/base/random.h"
#include "common/sim/broad_phase.h"
#include "tests/support/physics_fixture.h"

#include <cmath>
#include <set>

namespace marble::test {
namespace {

Px momentum(const World& world) {
    Px sum;
    for (const Marble& marble : world.marbles) {
        sum.x += in_px(marble.velocity).x * marble.mass / Marble::normal_mass;
        sum.y += in_px(marble.velocity).y * marble.mass / Marble::normal_mass;
    }
    return sum;
}

double energy(const World& world) {
    double sum = 0;
    for (const Marble& marble : world.marbles) {
        sum += std::pow(distance(marble.velocity, {}), 2) * marble.mass / Marble::normal_mass;
    }
    return sum;
}

/// Marbles of any mass that rush at the middle of a large, smooth room.
PhysicsFixture converging(int marbles, Random& random) {
    PhysicsFixture physics{room(64, 64)};
    for (int i = 0; i < marbles; ++i) {
        const double angle = 6.283 * i / marbles + random.between(0, 100) / 1000.0;
        const double speed = random.between(100, 700) / 100.0;
        const double aim = angle + random.between(-100, 100) / 1000.0;
        const double away = 50 + speed * 5;
        physics.add({1024 + away * std::cos(angle), 1024 + away * std::sin(angle)},
                    {-speed * std::cos(aim), -speed * std::sin(aim)});
        physics.world.marbles.back().mass =
            static_cast<std::uint8_t>(random.percent(50) ? 16 : random.between(8, 32));
    }
    return physics;
}

TEST(ContactSolver, EqualMarblesExchangeNearlyAllTheirSpeedHeadOn) {
    PhysicsFixture physics{room(16, 5)};
    physics.add({100, 80}, {4, 0});
    physics.add({150, 80});
    physics.run(10);
    EXPECT_EQ(physics[0].velocity, fixed({0.2, 0}));
    EXPECT_EQ(physics[1].velocity, fixed({3.8, 0}));
    // They touched after 6.5 ticks.
    EXPECT_THAT(physics[0].position, is_near(126.7, 80));
    EXPECT_THAT(physics[1].position, is_near(163.3, 80));
    ASSERT_EQ(physics.count(EventKind::MarbleBump), 1);
    EXPECT_EQ(physics.events[0].speed, 4_px);
}

TEST(ContactSolver, MomentumGoesAlongTheLineBetweenTheCentres) {
    PhysicsFixture physics{room(16, 16)};
    physics.add({100, 200}, {20, 0});
    physics.add({163, 212});
    physics.run(4);
    const double passed_on = 0.95 * 20 * std::sqrt(0.75);
    EXPECT_THAT(physics[1].velocity, is_near(passed_on * std::sqrt(0.75), passed_on / 2, 0.005));
}

TEST(ContactSolver, ALighterMarbleLeavesFaster) {
    PhysicsFixture physics{room(16, 5)};
    physics.add({100, 80}, {5, 0});
    physics.add({150, 80});
    physics[1].mass = 4;
    physics.run(10);
    EXPECT_THAT(physics[0].velocity, is_near(3.1, 0));
    EXPECT_THAT(physics[1].velocity, is_near(7.6, 0));
}

TEST(ContactSolver, ASlowTouchDoesNotBounce) {
    PhysicsFixture physics{room(16, 5)};
    physics.add({100, 80}, {0.2, 0});
    physics.add({125, 80});
    physics.run(20);
    EXPECT_EQ(physics[0].velocity, fixed({0.1, 0}));
    EXPECT_EQ(physics[1].velocity, fixed({0.1, 0}));
    EXPECT_EQ(physics.count(EventKind::MarbleBump), 0);
}

TEST(ContactSolver, MomentumIsKeptAndEnergyNeverGrows) {
    Random random{1};
    int bumps = 0;
    for (int trial = 0; trial < 150; ++trial) {
        PhysicsFixture physics = converging(2 + trial % 9, random);
        const Px start = momentum(physics.world);
        for (int tick = 0; tick < 40; ++tick) {
            const double before = energy(physics.world);
            physics.run(1);
            ASSERT_LE(energy(physics.world), before + 0.002) << "trial " << trial;
        }
        ASSERT_NEAR(momentum(physics.world).x, start.x, 0.01) << "trial " << trial;
        ASSERT_NEAR(momentum(physics.world).y, start.y, 0.01) << "trial " << trial;
        bumps += physics.count(EventKind::MarbleBump);
    }
    EXPECT_GT(bumps, 500);
}

TEST(ContactSolver, TwoMarblesAtTopSpeedDoNotPassThroughEachOther) {
    for (int gap = 0; gap < 80; ++gap) {
        PhysicsFixture physics{room(32, 5)};
        physics.add({400, 80}, {20, 0});
        physics.add({424 + gap * 1.01, 80}, {-20, 0});
        physics.run(4);
        EXPECT_LT(physics[0].position.x + 23.9_px, physics[1].position.x);
        EXPECT_EQ(physics[0].velocity, fixed({-18, 0}));
    }
}

TEST(ContactSolver, MarblesOnTheSamePointSeparateWithoutGainingSpeed) {
    for (const int marbles : {2, 3, 16, 64}) {
        PhysicsFixture physics{room(16, 16, '_')};
        for (int i = 0; i < marbles; ++i) {
            physics.add({256, 256});
        }
        physics.run(150);
        for (const Marble& a : physics.world.marbles) {
            EXPECT_EQ(a.velocity, Vec{});
            for (const Marble& b : physics.world.marbles) {
                ASSERT_TRUE(&a == &b || distance(a.position, b.position) > 23.9) << marbles << " marbles";
            }
        }
    }
}

TEST(ContactSolver, NoSlotHasAnEdge) {
    Random random{2};
    for (int trial = 0; trial < 60; ++trial) {
        PhysicsFixture physics = converging(2 + trial % 7, random);
        PhysicsFixture reversed = physics;
        std::reverse(reversed.world.marbles.begin(), reversed.world.marbles.end());
        physics.run(60);
        reversed.run(60);
        std::reverse(reversed.world.marbles.begin(), reversed.world.marbles.end());
        ASSERT_EQ(reversed.world, physics.world) << "trial " << trial;
    }
}

TEST(ContactSolver, AGhostPassesThroughOthersUntilItIsClearOfThem) {
    PhysicsFixture physics{room(12, 3)};
    physics.add({100, 48});
    physics.add({100, 48}, {4, 0});
    physics[1].ghost = true;
    physics.run(5);
    EXPECT_TRUE(physics[1].ghost);
    physics.run(2);
    EXPECT_FALSE(physics[1].ghost);
    EXPECT_EQ(physics[0].position, fixed({100, 48}));
}

TEST(ContactSolver, FourMarblesCannotPressABallIntoACorner) {
    PhysicsFixture physics{room(8, 8, '_')};
    physics.add({44, 44});
    physics[0].mass = 4;
    for (const Px start : {Px{90, 50}, Px{50, 90}, Px{110, 110}, Px{180, 170}}) {
        physics.add(start, {}, steering(-100, -100));
    }
    for (int tick = 0; tick < 1000; ++tick) {
        physics.run(1);
        for (const Marble& marble : physics.world.marbles) {
            ASSERT_LE(physics.overlap(marble.position), 0.05);
        }
    }
    EXPECT_EQ(tile_under(physics[0].position), (TilePos{1, 1}));
}

TEST(ContactSolver, AQueueOfAnyLengthPressedAgainstAWallSettles) {
    for (const int marbles : {2, 3, 8, 10, 14, 20, 32}) {
        PhysicsFixture physics{room(32, 3, '_')};
        for (int i = 0; i < marbles; ++i) {
            physics.add({60.0 + 27 * i, 48}, {}, steering(-100, 0));
        }
        physics.run(1500);
        EXPECT_LE(physics.wander(100), 0.005) << marbles;
        EXPECT_GT(distance(physics[0].position, physics[1].position), 23) << marbles;
        EXPECT_LT(distance(physics.world.marbles.back().velocity, {}), 0.001) << marbles;
    }
}

TEST(ContactSolver, AHeapPressedIntoACornerSettles) {
    for (const int marbles : {5, 16, 40}) {
        PhysicsFixture physics{room(12, 12, '_')};
        for (int i = 0; i < marbles; ++i) {
            const int row = i / 7;
            physics.add({60.0 + 29 * (i % 7) + row, 60.0 + 31 * row}, {}, steering(-100, -100));
        }
        physics.run(2000);
        EXPECT_LE(physics.wander(100), 0.05) << marbles;
    }
}

TEST(ContactSolver, AMarbleLeaningOnAWallCanStillBePushedAlongIt) {
    PhysicsFixture physics{room(32, 4)};
    physics.add({100, 44}, {}, steering(0, -100));
    physics.add({76, 44}, {}, steering(100, 0));
    physics.run(100);
    EXPECT_THAT(physics[0].velocity, is_near(5, 0, 0.05));
}

TEST(ContactSolver, TheGridFindsExactlyThePairsThatAreNear) {
    Random random{3};
    std::vector<Marble> marbles(400);
    for (Marble& marble : marbles) {
        marble = {{px(random.between(-50, 1500)), px(random.between(-50, 1500))}, {}, MarbleState::Rolling};
    }
    std::set<std::pair<Slot, Slot>> expected;
    for (Slot b = 0; b < marbles.size(); ++b) {
        for (Slot a = 0; a < b; ++a) {
            if (distance(marbles[a].position, marbles[b].position) <= 64) {
                expected.emplace(a, b);
            }
        }
    }
    BroadPhase grid{marbles.size()};
    grid.rebuild(marbles, 64_px);
    EXPECT_GT(expected.size(), 200);
    EXPECT_EQ(grid.pairs().size(), expected.size());
    for (const auto [a, b] : grid.pairs()) {
        EXPECT_TRUE(expected.contains({a, b}));
    }
}

} // namespace
} // namespace marble::test
