#include "client/ui/touch_overlay.h"

namespace marble::client {
namespace {

void draw_stick(Canvas& canvas, const TouchControls& touch) {
    const TouchControls::Stick stick =
        touch.stick().value_or(TouchControls::Stick{0, touch.stick_rest(), touch.stick_rest()});
    canvas.dot(stick.centre, TouchControls::stick_radius + 16, colour(rgb::white, 0.14F));
    canvas.dot(stick.thumb, 28, colour(rgb::white, touch.stick() ? 0.6F : 0.3F));
}

void draw_button(Canvas& canvas, TouchButton button, Rect box, bool is_down) {
    const Vec2 middle{box.left + box.width / 2, box.top + box.height / 2};
    const auto [x, y] = middle;
    const Color ink = colour(is_down ? rgb::gold : rgb::text, 0.9F);
    if (button == TouchButton::Dash) {
        canvas.dot(middle, box.width / 2 + 6, colour(rgb::gold, is_down ? 0.6F : 0.25F));
        canvas.text("DASH", middle, {17, colour(rgb::text, 0.9F), Align::Centre});
        return;
    }
    canvas.panel(box, colour(rgb::panel, 0.6F));
    if (button == TouchButton::Menu) {
        canvas.boxes(
            std::array<Rect, 3>{{{x - 11, y - 9, 22, 3}, {x - 11, y - 1.5F, 22, 3}, {x - 11, y + 6, 22, 3}}},
            ink);
    } else if (button == TouchButton::Scores) {
        canvas.boxes(
            std::array<Rect, 3>{{{x - 12, y - 2, 7, 12}, {x - 3.5F, y - 10, 7, 20}, {x + 5, y + 2, 7, 8}}},
            ink);
    } else if (button == TouchButton::Emote) {
        canvas.dot(middle, 13, ink);
        canvas.boxes(std::array<Rect, 5>{{{x - 6, y - 6, 3, 5},
                                          {x + 3, y - 6, 3, 5},
                                          {x - 5, y + 5, 10, 2.5F},
                                          {x - 7, y + 2, 2.5F, 4},
                                          {x + 4.5F, y + 2, 2.5F, 4}}},
                     colour(rgb::panel));
    } else {
        canvas.panel({x - 12, y - 10, 24, 16}, colour(rgb::text));
        canvas.pointer({x - 4, y + 7}, 6, {0, 1}, colour(rgb::text));
    }
}

} // namespace

void draw_touch_controls(Canvas& canvas, const TouchControls& touch,
                         std::initializer_list<TouchButton> buttons) {
    if (!touch.is_in_use()) {
        return;
    }
    for (const TouchButton button : buttons) {
        draw_button(canvas, button, touch.box_of(button), touch.is_down(button));
        if (button == TouchButton::Dash) {
            draw_stick(canvas, touch);
        }
    }
}

} // namespace marble::client
