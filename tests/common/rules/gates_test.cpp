// Gates and laps, and what else the rules do with objects.
#include "common/rules/gates.h"
#include "common/sim/decks.h"
#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;

/// The course runs clockwise round the block, and finishes on the left.
constexpr const char* circuit = R"(__________
_SS_______
___####___
___####___
__________
__________
---
format = 2
laps = 2
object = [{kind = "gate", points = [[160, 0], [160, 64]]}, {kind = "gate", points = [[160, 192], [160, 150]]},
          {kind = "gate", points = [[0, 96], [96, 96]]}]
)";

class Gates : public testing::Test {
protected:
    Gates() { race.run_to(Phase::Playing); }

    void cross(std::size_t gate, double speed = 4, Slot slot = 0) {
        const Segment& line = race.setup.map().objects().gates()[gate];
        const Px way = in_px(through_gate(line, 1_px));
        const Px middle = in_px(line.at(line.length() / 2));
        race.put(slot, {middle.x - way.x * speed / 2, middle.y - way.y * speed / 2},
                 {way.x * speed, way.y * speed});
        race.run(Ticks{1});
    }

    RoundFixture race{"race", circuit, 2};
};

TEST_F(Gates, MakeLapsAndTheLastOneIsTheFinish) {
    for (std::size_t gate = 0; gate < 6; ++gate) {
        EXPECT_EQ(lap_of(race.player(0), race.setup), gate / 3 + 1);
        EXPECT_FALSE(race.player(0).finish_time);
        cross(gate % 3, 20);
    }
    EXPECT_EQ(race.marble(0).state, MarbleState::Finished);
    EXPECT_EQ(race.player(0).finish_time, race.round.played());
    EXPECT_EQ(
        std::tuple(race.count(EventKind::Gate), race.count(EventKind::Lap), race.count(EventKind::Finish)),
        std::tuple(4, 1, 1));
}

TEST(AGate, CountsInTheTickOfATeleport) {
    RoundFixture race{"race", R"(S_________
__________
---
format = 2
object = [{kind = "gate", points = [[100, 0], [100, 64]]}, {kind = "gate", points = [[300, 0], [300, 64]]},
          {kind = "teleporter", points = [[120, 32], [220, 32]]}]
)",
                      1};
    race.run_to(Phase::Playing);
    race.put(0, {98, 32}, {10, 0});
    race.run(Ticks{1});
    EXPECT_EQ(race.count(EventKind::Teleport), 1);
    EXPECT_EQ(race.player(0).gates_passed, 1);
}

TEST_F(Gates, CountNeitherOutOfOrderNorBackwardsNorTwice) {
    cross(1);
    cross(2);
    cross(0, -4);
    EXPECT_EQ(race.player(0).gates_passed, 0);
    cross(0);
    cross(0);
    EXPECT_EQ(race.player(0).gates_passed, 1);
    race.put(0, {162, 148}, {-4, 0});
    race.run(Ticks{1});
    EXPECT_EQ(race.player(0).gates_passed, 1) << "that was beside the post";
}

TEST_F(Gates, AreWhereAFallenMarbleComesBack) {
    cross(0);
    race.put(0, {330, 32});
    race.run_to(MarbleState::Falling);
    race.run_to(MarbleState::Rolling);
    EXPECT_THAT(race.marble(0).position, is_near(168, 32));
    EXPECT_EQ(race.player(0).gates_passed, 1);
}

TEST_F(Gates, RankAMarbleThatIsALapAheadFirstWhereverItIs) {
    for (std::size_t gate = 0; gate < 3; ++gate) {
        cross(gate, 4, 1);
    }
    cross(0);
    cross(1);
    EXPECT_EQ(standings(race.round, race.setup), (std::vector<Slot>{1, 0}));
}

TEST_F(Gates, LeaveTheOthersHalfTheWinnersTime) {
    race.run(36s);
    for (std::size_t gate = 0; gate < 6; ++gate) {
        cross(gate % 3);
    }
    EXPECT_EQ(time_left(race.round, race.setup), *race.player(0).finish_time / 2);
}

TEST(RoundFloors, CrumbleInCirclesAndTheObjectsStartAnewWithEachBout) {
    RoundFixture sumo{"sumo", ".........\n.........\n.........\n.........\n...S+....\n.........\n.........\n."
                              "........\n.........\n---\nformat = 2\n"
                              "object = [{kind = \"disc\", at = [144, 144], radius = 140}]"};
    sumo.run_until([&] { return sumo.round.world.brink == 15; });
    const auto ground = [&](double x, double y) {
        return surface_at(sumo.setup.map(), sumo.round.world, fixed({144 + x, 144 + y}));
    };
    EXPECT_EQ(std::pair(ground(95, 0), ground(67, -67)), std::pair(Tile::Floor, Tile::Floor));
    EXPECT_EQ(std::pair(ground(97, 0), ground(69, -69)), std::pair(Tile::Drop, Tile::Drop));
    sumo.run_until([&] { return sumo.round.bout.number == 2; });
    EXPECT_EQ(sumo.round.world.clock, Ticks{});
    EXPECT_EQ(ground(139, 0), Tile::Floor);
}

} // namespace
} // namespace marble::test
