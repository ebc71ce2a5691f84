#include "common/sim/slide.h"
#include "tests/support/physics_fixture.h"

#include <cmath>
#include <numbers>

namespace marble::test {
namespace {

double speed(const Marble& marble) {
    return distance(marble.velocity, {});
}

TEST(Lines, ALineStopsMarblesOnBothSidesOneRadiusAway) {
    PhysicsFixture physics{room(12, 12), {Line{{192, 64}, {192, 320}}}};
    physics.add({150, 120}, {}, steering(100, 0));
    physics.add({250, 250}, {}, steering(-100, 0));
    physics.run(400);
    EXPECT_THAT(physics[0].position, is_near(180, 120));
    EXPECT_THAT(physics[1].position, is_near(204, 250));
}

TEST(Lines, EachLineHasItsOwnBounce) {
    for (const auto& [bounce, expected] :
         {std::pair{1_ratio, Px{0, 4}}, {0.5_ratio, Px{1, 3}}, {0_ratio, Px{2, 2}}}) {
        PhysicsFixture physics{room(12, 12), {Line{{100, 50}, {300, 250}, bounce}}};
        physics.add({120, 110}, {4, 0});
        physics.run(15);
        EXPECT_THAT(physics[0].velocity, is_near(expected.x, expected.y));
    }
}

TEST(Lines, TheEndsAreRound) {
    PhysicsFixture physics{room(12, 12), {Line{{192, 64}, {192, 192}, 1_ratio}}};
    physics.add({192 + 12 / std::numbers::sqrt2, 240}, {0, -5});
    physics.run(12);
    EXPECT_THAT(physics[0].velocity, is_near(5, 0, 0.005));
}

TEST(Lines, ARailMovesTheMarbleByExactlyWhatTheSlideFunctionSays) {
    // The marble touches the line, 12 px along its normal (-4, 3) / 5.
    const Direction axis{150, 200};
    PhysicsFixture physics{room(12, 12), {Line{{100, 100}, {250, 300}, 0_ratio}}};
    physics.add({150.4, 187.2}, {3.4567, -0.2345});
    const Vec expected = slide({}, physics[0].velocity, axis);
    physics.run(1);
    EXPECT_EQ(physics[0].velocity, expected);
    EXPECT_THAT(expected, is_near(1.13185, 1.50914));
}

TEST(Lines, RunningAlongCollinearLinesCostsNoSpeed) {
    for (const Point piece : {Point{40, 0}, Point{30, 10}, Point{7, 19}, Point{1, 1}, Point{24, 32}}) {
        const double length = std::hypot(piece.x, piece.y);
        const Px along{piece.x / length, piece.y / length};
        std::vector<Line> lines;
        for (int i = 0; i * length < 1100; ++i) {
            lines.emplace_back(Point{64 + i * piece.x, 64 + i * piece.y},
                               Point{64 + (i + 1) * piece.x, 64 + (i + 1) * piece.y});
        }
        for (const bool pressed : {false, true}) {
            PhysicsFixture physics{room(42, 42), lines};
            const Input into_line = steering(piece.y * 2, piece.x * -2);
            physics.add({64 + 5 * along.x - 12 * along.y, 64 + 5 * along.y + 12 * along.x},
                        {9 * along.x, 9 * along.y}, pressed ? into_line : Input{});
            physics.run(110);
            EXPECT_NEAR(speed(physics[0]), 9, pressed ? 0.012 : 0.001) << piece.x << ',' << piece.y;
            EXPECT_NEAR(physics.overlap(physics[0].position), 0, 0.05);
            EXPECT_EQ(physics.count(EventKind::WallBump), 0);
        }
    }
}

TEST(Lines, ACurvedRailCarriesAMarbleRoundWithMostOfItsSpeed) {
    const auto on_arc = [](int i) {
        const double angle = std::numbers::pi * i / 24;
        return Point{static_cast<int>(std::lround(400 + 240 * std::sin(angle))),
                     static_cast<int>(std::lround(300 - 240 * std::cos(angle)))};
    };
    std::vector<Line> rail;
    rail.reserve(24);
    for (int i = 0; i < 24; ++i) {
        rail.emplace_back(on_arc(i), on_arc(i + 1), 0_ratio);
    }
    PhysicsFixture physics{room(24, 20), rail};
    physics.add({350, 73}, {15, 0});
    physics.run(66);
    EXPECT_LT(physics[0].velocity.x, -11.5_px);
    EXPECT_GT(physics[0].position.y, 500_px);
}

TEST(Lines, AMarbleHeldInTheTipOfAWedgeDoesNotJitter) {
    for (const Ratio bounce : {0_ratio, 0.5_ratio}) {
        for (const Point mouth :
             {Point{400, 35}, Point{400, 100}, Point{250, 250}, Point{100, 300}, Point{40, 300}}) {
            for (const Input push : {steering(100, 0), steering(100, 9), steering(20, -1)}) {
                const Point tip{500, 400};
                PhysicsFixture physics{room(20, 26, '_'),
                                       {Line{{tip.x - mouth.x, tip.y - mouth.y}, tip, bounce},
                                        Line{tip, {tip.x - mouth.x, tip.y + mouth.y}, bounce}}};
                physics.add({200, 403}, {}, push);
                physics.run(4000);
                EXPECT_LE(physics.wander(100), 0.002) << mouth.x << ',' << mouth.y << " push " << int{push.y};
                EXPECT_NEAR(in_px(physics[0].position).y, 400, 0.01) << mouth.x << ',' << mouth.y;
            }
        }
    }
}

TEST(Lines, AMarbleHeldBetweenALineAndAWallTileDoesNotJitter) {
    PhysicsFixture physics{room(12, 6, '_'), {Line{{100, 120}, {330, 32}}}};
    physics.add({60, 60}, {}, steering(100, -10));
    physics.run(1000);
    EXPECT_LE(physics.wander(100), 0.002);
    EXPECT_NEAR(in_px(physics[0].position).y, 44, 0.01);
}

TEST(Lines, AMarbleRollsOutOfAWedgeWhenItIsLetGo) {
    PhysicsFixture physics{room(20, 12, '_'), {Line{{100, 150}, {500, 200}}, Line{{500, 200}, {100, 250}}}};
    physics.add({150, 200}, {20, 0}, steering(100, 0));
    physics.run(300);
    const Vec in_tip = physics[0].position;
    physics.inputs[0] = steering(-100, 100);
    physics.run(40);
    EXPECT_GT(distance(physics[0].position, in_tip), 40);
}

TEST(Lines, TheFarCornerOfTheLargestMapPlaysLikeTheNearOne) {
    constexpr int shift = 16'000;
    const auto play = [](int offset) {
        PhysicsFixture physics{room(512, 512), {Line{{0, 0}, {16'384, 16'384}, 0_ratio}}};
        physics.add({offset + 100.0, offset + 150.0}, {19, 3});
        physics.run(8);
        return std::pair{physics[0].position - Vec{px(offset), px(offset)}, physics[0].velocity};
    };
    EXPECT_THAT(play(0).second, is_near(11, 11));
    EXPECT_EQ(play(shift), play(0));
}

TEST(Lines, MarblesDoNotBumpThroughALine) {
    PhysicsFixture physics{room(12, 12), {Line{{192, 64}, {192, 320}}}};
    physics.add({204, 200});
    physics.add({101, 197}, {20, 0});
    physics.run(8);
    EXPECT_EQ(physics[0].velocity, Vec{});
    EXPECT_EQ(physics[1].velocity, fixed({-10, 0}));
}

} // namespace
} // namespace marble::test
