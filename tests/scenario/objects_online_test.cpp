// Objects through the real client and server.
#include "client/store/kept_levels.h"
#include "common/level/library.h"
#include "tests/support/levels.h"
#include "tests/support/servers.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

TEST(ObjectsOnline, ALonePlayersPredictionIsExactAmongThemAll) {
    std::string text = every_object_level();
    text.replace(text.find("laps"), 0, "modes = [\"gems\"]\n");
    SimHarness sim{config_for({text})};
    sim.conditions.round_trip = 150ms;
    SimClient& ada = sim.join();
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    sim.run(1s);

    Random random{5};
    std::map<EventKind, int> seen;
    Fixed worst;
    ada.before_frame = [&] {
        if (random.percent(3)) {
            const int x = random.between(-80, 100);
            ada.input[0] = steering(x, random.between(-100, 100));
        }
    };
    ada.on_frame = [&] {
        worst = std::max(worst, ada.world().own_correction().jump);
        for (const Event& event : ada.world().events()) {
            ++seen[event.kind];
        }
    };
    sim.run(27s);
    EXPECT_EQ(worst, Fixed{});
    for (const EventKind kind : {EventKind::WallBump, EventKind::Teleport, EventKind::Fall}) {
        EXPECT_GT(seen[kind], 0);
    }
}

TEST(ObjectsOnline, ATeleportIsNeverDrawnAsASlideOnAnyScreen) {
    // The marble goes round and round the left and the right room, and is never in the wall between.
    SimHarness sim{config_for(
        {"##############\n#S___####____#\n##############\n#S_________E.#\n##############\n---\nformat = 2\n"
         "object = [{kind = 'teleporter', points = [[130, 48], [320, 48]], one_way = true},\n"
         "{kind = 'teleporter', points = [[390, 48], [60, 48]], one_way = true}]"})};
    sim.conditions = {150ms, 20ms, 0.05};
    SimClient& ada = sim.join();
    SimClient& bob = sim.join(std::vector<std::string>{"Bob"});
    SimClient& eve = sim.join(std::vector<std::string>{"Eve"});
    ASSERT_TRUE(sim.run_until([&] { return eve.sees(Phase::Playing); }));
    eve.client.ask(Spectate{true});
    const Slot runner = sim.round().world.marbles[ada.slot()].position.y < 64_px ? ada.slot() : bob.slot();
    SimClient& steerer = runner == ada.slot() ? ada : bob;
    Random random{1};
    steerer.before_frame = [&] { steerer.input[0] = steering(random.between(-60, 100), 0); };
    for (SimClient* watcher : {&ada, &bob, &eve}) {
        watcher->on_frame = [=] {
            const Fixed x = watcher->client.poses()[runner].position.x;
            EXPECT_TRUE(x < 165_px || x > 283_px) << whole_px(x);
        };
    }
    sim.run(15s);
    EXPECT_GT(sim.round().world.marbles[runner].teleports, 10);
}

TEST(KeptLevels, ReplaceNothingAndAreNotWrittenTwice) {
    const TempFolder folder;
    const auto level = level_from(every_object_level());
    const auto namesake = level_from("S_E\n@9@../Every object@");
    const auto file = client::keep_level(*level, folder.path());
    const auto other = client::keep_level(*namesake, folder.path());
    ASSERT_TRUE(file && other);
    EXPECT_EQ(*client::keep_level(*level, folder.path()), *file);
    EXPECT_THAT(text_files_in(folder.path()), testing::UnorderedElementsAre(*file, *other));
    EXPECT_EQ(level_hash(*load_level(*file)->level), level_hash(*level));
}

} // namespace
} // namespace marble::test
