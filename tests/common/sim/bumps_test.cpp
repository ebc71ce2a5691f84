#include "common/base/random.h"
#include "common/sim/pair_grid.h"
#include "tests/support/rink.h"

#include <cmath>
#include <set>

namespace marble {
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
Rink converging(int marbles, Random& random) {
    Rink rink{room(64, 64)};
    for (int i = 0; i < marbles; ++i) {
        const double angle = 6.283 * i / marbles + random.between(0, 100) / 1000.0;
        const double speed = random.between(100, 700) / 100.0;
        const double aim = angle + random.between(-100, 100) / 1000.0;
        const double away = 50 + speed * 5;
        rink.add({1024 + away * std::cos(angle), 1024 + away * std::sin(angle)},
                 {-speed * std::cos(aim), -speed * std::sin(aim)});
        rink.world.marbles.back().mass =
            static_cast<std::uint8_t>(random.percent(50) ? 16 : random.between(8, 32));
    }
    return rink;
}

TEST(Bumps, EqualMarblesExchangeNearlyAllTheirSpeedHeadOn) {
    Rink rink{room(16, 5)};
    rink.add({100, 80}, {4, 0});
    rink.add({150, 80});
    rink.run(10);
    EXPECT_EQ(rink[0].velocity, fixed({0.2, 0}));
    EXPECT_EQ(rink[1].velocity, fixed({3.8, 0}));
    // They touched after 6.5 ticks.
    EXPECT_THAT(rink[0].position, is_near(126.7, 80));
    EXPECT_THAT(rink[1].position, is_near(163.3, 80));
    ASSERT_EQ(rink.count(EventKind::MarbleBump), 1);
    EXPECT_EQ(rink.events[0].speed, 4_px);
}

TEST(Bumps, MomentumGoesAlongTheLineBetweenTheCentres) {
    Rink rink{room(16, 16)};
    rink.add({100, 200}, {20, 0});
    rink.add({163, 212});
    rink.run(4);
    const double passed_on = 0.95 * 20 * std::sqrt(0.75);
    EXPECT_THAT(rink[1].velocity, is_near(passed_on * std::sqrt(0.75), passed_on / 2, 0.005));
}

TEST(Bumps, ALighterMarbleLeavesFaster) {
    Rink rink{room(16, 5)};
    rink.add({100, 80}, {5, 0});
    rink.add({150, 80});
    rink[1].mass = 4;
    rink.run(10);
    EXPECT_THAT(rink[0].velocity, is_near(3.1, 0));
    EXPECT_THAT(rink[1].velocity, is_near(7.6, 0));
}

TEST(Bumps, ASlowTouchDoesNotBounce) {
    Rink rink{room(16, 5)};
    rink.add({100, 80}, {0.2, 0});
    rink.add({125, 80});
    rink.run(20);
    EXPECT_EQ(rink[0].velocity, fixed({0.1, 0}));
    EXPECT_EQ(rink[1].velocity, fixed({0.1, 0}));
    EXPECT_EQ(rink.count(EventKind::MarbleBump), 0);
}

TEST(Bumps, MomentumIsKeptAndEnergyNeverGrows) {
    Random random{1};
    int bumps = 0;
    for (int trial = 0; trial < 150; ++trial) {
        Rink rink = converging(2 + trial % 9, random);
        const Px start = momentum(rink.world);
        for (int tick = 0; tick < 40; ++tick) {
            const double before = energy(rink.world);
            rink.run(1);
            ASSERT_LE(energy(rink.world), before + 0.002) << "trial " << trial;
        }
        ASSERT_NEAR(momentum(rink.world).x, start.x, 0.01) << "trial " << trial;
        ASSERT_NEAR(momentum(rink.world).y, start.y, 0.01) << "trial " << trial;
        bumps += rink.count(EventKind::MarbleBump);
    }
    EXPECT_GT(bumps, 500);
}

TEST(Bumps, TwoMarblesAtTopSpeedDoNotPassThroughEachOther) {
    for (int gap = 0; gap < 80; ++gap) {
        Rink rink{room(32, 5)};
        rink.add({400, 80}, {20, 0});
        rink.add({424 + gap * 1.01, 80}, {-20, 0});
        rink.run(4);
        EXPECT_LT(rink[0].position.x + 23.9_px, rink[1].position.x);
        EXPECT_EQ(rink[0].velocity, fixed({-18, 0}));
    }
}

TEST(Bumps, MarblesOnTheSamePointSeparateWithoutGainingSpeed) {
    for (const int marbles : {2, 3, 16, 64}) {
        Rink rink{room(16, 16, '_')};
        for (int i = 0; i < marbles; ++i) {
            rink.add({256, 256});
        }
        rink.run(150);
        for (const Marble& a : rink.world.marbles) {
            EXPECT_EQ(a.velocity, Vec{});
            for (const Marble& b : rink.world.marbles) {
                ASSERT_TRUE(&a == &b || distance(a.position, b.position) > 23.9) << marbles << " marbles";
            }
        }
    }
}

TEST(Bumps, NoSlotHasAnEdge) {
    Random random{2};
    for (int trial = 0; trial < 60; ++trial) {
        Rink rink = converging(2 + trial % 7, random);
        Rink reversed = rink;
        std::reverse(reversed.world.marbles.begin(), reversed.world.marbles.end());
        rink.run(60);
        reversed.run(60);
        std::reverse(reversed.world.marbles.begin(), reversed.world.marbles.end());
        ASSERT_EQ(reversed.world, rink.world) << "trial " << trial;
    }
}

TEST(Bumps, AGhostPassesThroughOthersUntilItIsClearOfThem) {
    Rink rink{room(12, 3)};
    rink.add({100, 48});
    rink.add({100, 48}, {4, 0});
    rink[1].ghost = true;
    rink.run(5);
    EXPECT_TRUE(rink[1].ghost);
    rink.run(2);
    EXPECT_FALSE(rink[1].ghost);
    EXPECT_EQ(rink[0].position, fixed({100, 48}));
}

TEST(Bumps, FourMarblesCannotPressABallIntoACorner) {
    Rink rink{room(8, 8, '_')};
    rink.add({44, 44});
    rink[0].mass = 4;
    for (const Px start : {Px{90, 50}, Px{50, 90}, Px{110, 110}, Px{180, 170}}) {
        rink.add(start, {}, steering(-100, -100));
    }
    for (int tick = 0; tick < 1000; ++tick) {
        rink.run(1);
        for (const Marble& marble : rink.world.marbles) {
            ASSERT_LE(rink.overlap(marble.position), 0.05);
        }
    }
    EXPECT_EQ(tile_under(rink[0].position), (TilePos{1, 1}));
}

TEST(Bumps, AQueueOfAnyLengthPressedAgainstAWallSettles) {
    for (const int marbles : {2, 3, 8, 10, 14, 20, 32}) {
        Rink rink{room(32, 3, '_')};
        for (int i = 0; i < marbles; ++i) {
            rink.add({60.0 + 27 * i, 48}, {}, steering(-100, 0));
        }
        rink.run(1500);
        EXPECT_LE(rink.wander(100), 0.005) << marbles;
        EXPECT_GT(distance(rink[0].position, rink[1].position), 23) << marbles;
        EXPECT_LT(distance(rink.world.marbles.back().velocity, {}), 0.001) << marbles;
    }
}

TEST(Bumps, AHeapPressedIntoACornerSettles) {
    for (const int marbles : {5, 16, 40}) {
        Rink rink{room(12, 12, '_')};
        for (int i = 0; i < marbles; ++i) {
            const int row = i / 7;
            rink.add({60.0 + 29 * (i % 7) + row, 60.0 + 31 * row}, {}, steering(-100, -100));
        }
        rink.run(2000);
        EXPECT_LE(rink.wander(100), 0.05) << marbles;
    }
}

TEST(Bumps, AMarbleLeaningOnAWallCanStillBePushedAlongIt) {
    Rink rink{room(32, 4)};
    rink.add({100, 44}, {}, steering(0, -100));
    rink.add({76, 44}, {}, steering(100, 0));
    rink.run(100);
    EXPECT_THAT(rink[0].velocity, is_near(5, 0, 0.05));
}

TEST(Bumps, TheGridFindsExactlyThePairsThatAreNear) {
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
    PairGrid grid{marbles.size()};
    grid.rebuild(marbles, 64_px);
    EXPECT_GT(expected.size(), 200);
    EXPECT_EQ(grid.pairs().size(), expected.size());
    for (const auto [a, b] : grid.pairs()) {
        EXPECT_TRUE(expected.contains({a, b}));
    }
}

} // namespace
} // namespace marble
