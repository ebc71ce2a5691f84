#include "client/input/controls.h"
#include "tests/support/window_events.h"

#include <gtest/gtest.h>

#include <map>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

class Steering : public testing::Test {
protected:
    void press(std::initializer_list<Key> keys) {
        for (const auto key : keys) {
            controls.handle({InputEvent::KeyDown, key});
        }
    }

    /// Plays one frame, and returns its steering.
    LocalInput take(std::size_t players = 1) {
        const LocalInput input = controls.steering(players);
        controls.end_frame();
        return input;
    }

    Settings settings;
    Controls controls{settings};
};

TEST_F(Steering, AloneArrowsAndLettersBothSteerAndOppositesCancel) {
    press({key("W"), key("Right"), key("D"), key("Space")});
    controls.handle({InputEvent::KeyDown}); // A key with no name changes nothing.
    EXPECT_EQ(take()[0], (Input{100, -100, true}));
    press({key("Down")});
    EXPECT_EQ(take()[0], (Input{100, 0, true}));
}

TEST_F(Steering, TheMousePullsTheMarbleWhileItsButtonIsHeld) {
    const auto next = [&] {
        controls.mouse().set_anchor({500, 300}, 2);
        controls.end_frame();
        return controls.steering(1)[0];
    };
    controls.handle({.kind = InputEvent::MouseMove, .position = {900, 300}});
    EXPECT_EQ(next(), Input{});
    controls.handle(
        {.kind = InputEvent::MouseDown, .position = {900, 300}, .mouse_button = MouseButton::Left});
    EXPECT_EQ(next(), steering(100, 0));
    controls.handle(
        {.kind = InputEvent::MouseDown, .position = {500, 220}, .mouse_button = MouseButton::Right});
    EXPECT_EQ(next(), (Input{0, -50, true}));
    settings.mouse_steering = false;
    EXPECT_EQ(next(), Input{});
}

TEST_F(Steering, FourPlayersHaveKeysOfTheirOwn) {
    press({key("Left"), key("D"), key("U"), key("Num 8")});
    EXPECT_EQ(take(4),
              (LocalInput{steering(-100, 0), steering(100, 0), Input{0, 0, true}, steering(0, -100)}));
}

TEST_F(Steering, ATapWithinOneFrameCountsOnce) {
    press({key("A")});
    controls.handle({InputEvent::KeyUp, key("A")});
    EXPECT_EQ(take()[0], steering(-100, 0));
    EXPECT_EQ(take()[0], Input{});
}

TEST_F(Steering, LosingFocusOrOpeningAPageLetsGoOfEverything) {
    press({key("Left")});
    controls.release_all();
    EXPECT_EQ(take()[0], Input{});
    press({key("Left")});
    controls.handle(pad_plugged(0));
    controls.handle(pad_moved(0, InputEvent::PadStickY, 100));
    controls.handle({InputEvent::FocusLost});
    EXPECT_EQ(take()[0], Input{});
    controls.handle({InputEvent::FocusGained});
    EXPECT_EQ(take()[0], steering(0, 100));
}

TEST_F(Steering, ReboundKeysSteerAndTheHelpShowsThem) {
    EXPECT_EQ(controls.describe_steering(0, 1), "the arrow keys or WASD");
    settings.rebind(settings.players[1].keys[0], key("Z"));
    settings.rebind(settings.players[1].keys[2], key("T"));
    EXPECT_EQ(controls.describe_steering(1, 2), "ZTSD");
    EXPECT_EQ(settings.key_for(Command::Chat), key("A")) << "what lost its key gets the old one";
    press({key("Z"), key("A")});
    EXPECT_TRUE(controls.was_pressed(Command::Chat));
    EXPECT_EQ(take()[0], steering(0, -100));
}

TEST_F(Steering, AStickRestingAtTwelvePercentGivesNothingAndBeyondTheDeadZoneIsAnalog) {
    settings.dead_zone = Settings::least_dead_zone;
    controls.handle(pad_plugged(0));
    for (const auto& [tilt, thrust] : {std::pair{12.F, 0}, {19.F, 5}, {55.F, 50}, {-97.F, -100}}) {
        controls.handle(pad_moved(0, InputEvent::PadStickX, tilt));
        EXPECT_EQ(take()[0], steering(thrust, 0));
    }
}

TEST_F(Steering, APadPluggedBackInUnderAnotherIndexSteersTheSameMarble) {
    for (const unsigned index : {0U, 1U}) {
        controls.handle(pad_plugged(index, index == 0 ? "round" : "square"));
        controls.handle(pad_moved(index, InputEvent::PadStickX, 100));
    }
    controls.handle({.kind = InputEvent::PadDisconnected, .pad = 0});
    controls.handle({.kind = InputEvent::PadDisconnected, .pad = 1});
    EXPECT_EQ(take(2), LocalInput{});
    controls.handle(pad_plugged(0, "square"));
    controls.handle(pad_moved(0, InputEvent::PadStickY, 100));
    controls.handle(pad_button(0, PadButton::A));
    EXPECT_EQ(take(2), (LocalInput{Input{}, Input{0, 100, true}}));
}

TEST_F(Steering, AHeldStickStepsThroughAMenuOnceAndThenRepeats) {
    controls.handle(pad_plugged(0));
    controls.handle(pad_moved(0, InputEvent::PadStickY, 90));
    int steps = 0;
    for (Time now = 1s; now < 1600ms; now += 10ms) {
        steps += controls.menu_move(false, now).y;
        EXPECT_TRUE(now >= 1400ms || steps == 1);
    }
    EXPECT_EQ(steps, 3);
}

TEST_F(Steering, TheHelpShowsTheLettersOfTheLayout) {
    KeyboardLayout russian;
    for (const auto& [position, letter] : {std::pair{key("W"), U'\u0426'},
                                           {key("A"), U'\u0424'},
                                           {key("S"), U'\u042b'},
                                           {key("D"), U'\u0412'}}) {
        russian.set(position, {letter, letter, letter});
    }
    controls.set_layout(russian);
    EXPECT_EQ(controls.describe_steering(0, 1), "the arrow keys or \u0426\u0424\u042b\u0412");
    EXPECT_EQ(russian.shortcut(key("S")), key("S"));
}

TEST_F(Steering, APadsButtonCanBeReboundAndNoActionIsLeftWithoutOne) {
    settings.rebind(PadAction::Camera, PadButton::Start);
    controls.handle(pad_plugged(0));
    controls.handle(pad_button(0, PadButton::Start));
    EXPECT_TRUE(controls.was_pressed(Command::Camera));
    EXPECT_FALSE(controls.wants_menu());
    controls.handle(pad_button(0, PadButton::Y));
    EXPECT_TRUE(controls.wants_menu());
}

} // namespace
} // namespace marble::test
