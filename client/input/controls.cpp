#include "client/input/controls.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr Time first_repeat = 400ms;
constexpr Time later_repeats = 110ms;

std::optional<PadButton> pad_button(Command command) {
    if (command == Command::Scores) {
        return PadButton::Scores;
    }
    return command == Command::Camera ? std::optional{PadButton::Camera} : std::nullopt;
}

/// One way at a time, and nothing for a stick that is only half over.
Input clear_push(const Gamepad& pad) {
    const Input stick = pad.stick(Settings::greatest_dead_zone);
    return std::abs(stick.x) > std::abs(stick.y) ? steering(std::clamp<int>(stick.x, -1, 1), 0)
                                                 : steering(0, std::clamp<int>(stick.y, -1, 1));
}

std::string steering_keys(const PlayerSettings& player) {
    const std::array names{name(player.key_for(Action::Up)), name(player.key_for(Action::Left)),
                           name(player.key_for(Action::Down)), name(player.key_for(Action::Right))};
    if (names == std::array<std::string_view, 4>{"Up", "Left", "Down", "Right"}) {
        return "the arrow keys";
    }
    const bool letters =
        std::all_of(names.begin(), names.end(), [](std::string_view key) { return key.size() == 1; });
    return fmt::format("{1}{0}{2}{0}{3}{0}{4}", letters ? "" : ", ", names[0], names[1], names[2], names[3]);
}

} // namespace

void Controls::handle(const sf::Event& event) {
    keyboard_.handle(event);
    pads_.handle(event);
    new_key_ = new_key_ ? new_key_ : pressed_key(event);
    // Pads report to every window, whichever is in front.
    focused_ = event.type == sf::Event::GainedFocus || (focused_ && event.type != sf::Event::LostFocus);
}

void Controls::end_frame() {
    keyboard_.end_frame();
    pads_.end_frame();
    new_key_.reset();
}

void Controls::release_all() {
    keyboard_.release_all();
    end_frame();
}

LocalInput Controls::steering(std::size_t players) const {
    LocalInput inputs{};
    for (std::size_t player = 0; player < players; ++player) {
        inputs[player] = keys_of(player, players == 1 ? 1 : player);
    }
    for (std::size_t number = 0; focused_ && number < pads_.all().size(); ++number) {
        const Gamepad& pad = pads_.all()[number];
        if (players == 1 || number < players) {
            Input& input = inputs[players == 1 ? 0 : number];
            const bool button = input.button || pad.is_down(PadButton::Dash);
            input = input.x == 0 && input.y == 0 ? pad.stick(settings_.dead_zone) : input;
            input.button = button;
        }
    }
    return inputs;
}

bool Controls::was_pressed(Command command) const {
    const auto button = pad_button(command);
    return keyboard_.was_pressed(settings_.key_for(command)) ||
           (button && any_pad(&Gamepad::was_pressed, *button));
}

bool Controls::is_down(Command command) const {
    const auto button = pad_button(command);
    return keyboard_.is_down(settings_.key_for(command)) || (button && any_pad(&Gamepad::is_down, *button));
}

bool Controls::wants_menu() const {
    return keyboard_.was_pressed(key("Escape")) || any_pad(&Gamepad::was_pressed, PadButton::Menu);
}

MenuMove Controls::menu_move(bool typing, Time now) {
    const auto axis = [&](Key less, Key more, auto test) {
        return static_cast<int>((keyboard_.*test)(more)) - static_cast<int>((keyboard_.*test)(less));
    };
    const auto keys = [&](auto test) {
        return marble::steering(typing ? 0 : axis(key("Left"), key("Right"), test),
                                axis(key("Up"), key("Down"), test));
    };
    MenuMove move;
    Input held = keys(&Keyboard::is_down);
    for (const Gamepad& pad : pads_.all()) {
        if (const Input push = clear_push(pad); focused_ && push != Input{}) {
            held = push;
            move.from_pad = true;
        }
    }
    const bool fresh = std::exchange(menu_held_, held) != held || keys(&Keyboard::was_pressed) != Input{};
    if (fresh || now >= menu_repeats_at_) {
        menu_repeats_at_ = now + (fresh ? first_repeat : later_repeats);
        move.x = std::clamp<int>(held.x, -1, 1);
        move.y = std::clamp<int>(held.y, -1, 1);
    }
    const bool pad_accepts = any_pad(&Gamepad::was_pressed, PadButton::Accept);
    move.accept = pad_accepts || keyboard_.was_pressed(key("Enter")) ||
                  (!typing && keyboard_.was_pressed(key("Space")));
    move.back = wants_menu() || any_pad(&Gamepad::was_pressed, PadButton::Back);
    move.from_pad = move.from_pad || pad_accepts;
    return move;
}

Input Controls::keys_of(std::size_t first, std::size_t last) const {
    const auto push = [&](Action action) {
        const bool down = keyboard_.is_down(settings_.players[first].key_for(action)) ||
                          keyboard_.is_down(settings_.players[last].key_for(action));
        return down ? Input::full : 0;
    };
    Input input =
        marble::steering(push(Action::Right) - push(Action::Left), push(Action::Down) - push(Action::Up));
    input.button = push(Action::Dash) != 0;
    return input;
}

bool Controls::any_pad(bool (Gamepad::*test)(PadButton) const, PadButton button) const {
    return focused_ && std::any_of(pads_.all().begin(), pads_.all().end(),
                                   [&](const Gamepad& pad) { return (pad.*test)(button); });
}

std::string describe_steering(const Settings& settings, std::size_t player, std::size_t players) {
    return steering_keys(settings.players[player]) +
           (players == 1 ? " or " + steering_keys(settings.players[1]) : "");
}

std::string describe_dash(const Settings& settings, std::size_t player, std::size_t players) {
    const auto dash = [&](std::size_t of) {
        return std::string{name(settings.players[of].key_for(Action::Dash))};
    };
    return players == 1 ? dash(1) + " or " + dash(0) : dash(player);
}

} // namespace marble
