#include "client/input/controls.h"

#include <gtest/gtest.h>

namespace marble::test {

using namespace client;

namespace {

class Touch : public testing::Test {
protected:
    Touch() { controls.touch().set_screen({400, 900}, pixels_per_point, false); }

    void finger(InputEvent::Kind kind, int number, Vec2 at) {
        controls.handle({.kind = kind, .position = at * pixels_per_point, .finger = number});
    }

    Input input() const { return controls.steering(1)[0]; }

    static constexpr float pixels_per_point = 3;
    Settings settings;
    Controls controls{settings};
};

TEST_F(Touch, TheLeftThumbSteersFromWhereItCameDownWhileTheRightDashes) {
    finger(InputEvent::TouchDown, 1, {150, 500});
    EXPECT_EQ(input(), Input{});
    finger(InputEvent::TouchMove, 1, {150, 500 - TouchControls::stick_radius});
    finger(InputEvent::TouchDown, 2, {250, 300});
    controls.end_frame();
    EXPECT_EQ(input(), (Input{0, -Input::full, true}));
    finger(InputEvent::TouchUp, 2, {250, 300});
    EXPECT_EQ(input(), steering(0, -Input::full));
    finger(InputEvent::TouchUp, 1, {});
    EXPECT_EQ(input(), Input{});
}

TEST_F(Touch, TheStickFollowsAThumbThatGoesFarSoTurningBackIsShort) {
    finger(InputEvent::TouchDown, 1, {50, 500});
    finger(InputEvent::TouchMove, 1, {390, 500});
    EXPECT_EQ(input(), steering(Input::full, 0));
    finger(InputEvent::TouchMove, 1, {390 - 2 * TouchControls::stick_radius, 500});
    EXPECT_EQ(input(), steering(-Input::full, 0));
}

TEST_F(Touch, ATapWithinOneFrameStillDashesOnce) {
    finger(InputEvent::TouchDown, 1, {300, 700});
    finger(InputEvent::TouchUp, 1, {300, 700});
    EXPECT_TRUE(input().button);
    controls.end_frame();
    EXPECT_FALSE(input().button);
}

TEST_F(Touch, TheButtonsAreThePagesWhileOneIsUp) {
    const Rect menu = controls.touch().box_of(TouchButton::Menu);
    finger(InputEvent::TouchDown, 1, {menu.left + 1, menu.top + 1});
    EXPECT_TRUE(controls.wants_menu());
    EXPECT_FALSE(controls.touch().stick());
    controls.release_all();
    controls.touch().set_screen({400, 900}, pixels_per_point, true);
    finger(InputEvent::TouchDown, 2, {menu.left + 1, menu.top + 1});
    EXPECT_FALSE(controls.wants_menu());
}

TEST_F(Touch, HelpNamesWhatWasUsedLast) {
    finger(InputEvent::TouchDown, 1, {50, 500});
    EXPECT_EQ(controls.describe_steering(0, 1), "your left thumb");
    controls.handle({InputEvent::KeyDown, key("W")});
    EXPECT_EQ(controls.describe_steering(0, 1), "the arrow keys or WASD");
}

} // namespace
} // namespace marble::test
