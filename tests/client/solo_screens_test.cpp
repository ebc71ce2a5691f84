// The Tour, time trials and the list of replays, frame by frame.
#include "client/store/replay_store.h"
#include "client/store/tour_store.h"
#include "common/level/library.h"
#include "common/os/files.h"
#include "tests/support/offscreen_app.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

void play_frames_until(OffscreenApp& game, const std::function<bool()>& condition) {
    for (int frame = 0; frame < 2000 && !condition(); ++frame) {
        game.now += std::chrono::milliseconds{80};
        game.settle(1);
    }
    ASSERT_TRUE(condition());
}

/// Returns a level on which holding the right key finishes.
std::string straight_level(const std::string& name) {
    return "S________E\n---\nname = '" + name + "'\nmedals = [9, 10, 11]\n";
}

TEST(TourScreens, ARaceEarnsAMedalThatIsSavedAndAStageWithBotsEndsOnItsPage) {
    const TempFolder folder;
    ASSERT_FALSE(write_file(folder.path() / "1.txt", straight_level("First Roll")));
    ASSERT_FALSE(
        write_file(folder.path() / "2.txt", "SSSS\n#####\nS_ooo#\n---\nname = 'Catwalks'\nseconds = 2\n"));
    OffscreenApp game{{.levels = {folder.path()}}, 64, 48};
    game.settle();
    game.press({key("Left"), key("Enter"), key("Enter"), key("Enter")});
    ASSERT_FALSE(game.app().screens().page());
    game.app().handle({InputEvent::KeyDown, key("Right")});
    play_frames_until(game, [] { return load_tour().progress.medal_on("First Roll") == 0; });
    game.app().handle({InputEvent::KeyUp, key("Right")});

    game.press({key("Enter"), key("Enter")});
    ASSERT_TRUE(game.app().launcher().session());
    play_frames_until(game, [&] {
        return game.client().world() != nullptr && game.client().world()->confirmed().in_motion();
    });
    EXPECT_EQ(game.client().world()->setup().level->name, "Catwalks");
    EXPECT_EQ(game.client().world()->confirmed().count_players(), 4);
    play_frames_until(game, [&] { return !game.app().launcher().session(); });
    EXPECT_TRUE(game.app().screens().page());
    EXPECT_FALSE(load_tour().progress.medal_on("Catwalks"));
}

TEST(TimeTrialScreens, NextLeadsToTheFollowingRace) {
    const TempFolder folder;
    ASSERT_FALSE(write_file(folder.path() / "1.txt", straight_level("One")));
    ASSERT_FALSE(write_file(folder.path() / "2.txt", '_' + straight_level("Two")));
    OffscreenApp game{{.levels = {folder.path()}}, 64, 48};
    game.app().screens().open(Menu::TimeTrials);
    game.settle();
    for (const char* file : {"1.txt", "2.txt"}) {
        game.press({key("Enter")});
        game.app().handle({InputEvent::KeyDown, key("Right")});
        const auto best = ReplayStore::of_user()->best_file(*load_level(folder.path() / file)->level);
        play_frames_until(game, [&] { return std::filesystem::exists(best); });
        game.app().handle({InputEvent::KeyUp, key("Right")});
    }
}

} // namespace
} // namespace marble::test
