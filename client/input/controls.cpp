#include "client/input/controls.h"

#include "common/text/encoding.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

constexpr Time first_repeat = 400ms;
constexpr Time later_repeats = 110ms;

std::optional<PadAction> pad_action(Command command) {
    if (command == Command::Scores) {
        return PadAction::Scores;
    }
    return command == Command::Camera ? std::optional{PadAction::Camera} : std::nullopt;
}

std::optional<TouchButton> touch_button(Command command) {
    if (command == Command::Scores) {
        return TouchButton::Scores;
    }
    return command == Command::Chat ? std::optional{TouchButton::Chat} : std::nullopt;
}

/// Lets another device steer, unless the first does. Either can dash.
void add_device(Input& input, Input other) {
    const bool button = input.button || other.button;
    if (input.x == 0 && input.y == 0) {
        input = other;
    }
    input.button = button;
}

bool any_button(const Gamepad& pad, bool (Gamepad::*test)(PadButton) const, const PadButtons& buttons) {
    return std::ranges::any_of(buttons, [&](PadButton button) { return (pad.*test)(button); });
}

/// Returns the stick's one strongest direction, or none if it is only half over.
Input clear_push(const Gamepad& pad) {
    const Input stick = pad.stick(Settings::greatest_dead_zone);
    return std::abs(stick.x) > std::abs(stick.y) ? steering(std::clamp<int>(stick.x, -1, 1), 0)
                                                 : steering(0, std::clamp<int>(stick.y, -1, 1));
}

} // namespace

void Controls::handle(const InputEvent& event) {
    keyboard_.handle(event);
    pads_.handle(event);
    touch_.handle(event);
    mouse_.handle(event);
    if (!new_key_) {
        new_key_ = event.pressed_key();
    }
    if (event.kind == InputEvent::PadButtonDown &&
        static_cast<std::size_t>(event.pad_button) < pad_button_names.size() && focused_ &&
        !new_pad_button_) {
        new_pad_button_ = event.pad_button;
    }
    if (event.kind == InputEvent::TouchDown ||
        (event.kind == InputEvent::MouseDown && event.mouse_button == MouseButton::Left)) {
        click_ = event.position;
    }
    // Pads report to every window, whichever is in front.
    focused_ = event.kind == InputEvent::FocusGained || (focused_ && event.kind != InputEvent::FocusLost);
}

void Controls::end_frame() {
    last_used_ = new_dash().value_or(last_used_);
    for (const Device device : {Device{Device::Kind::Keys, 0}, Device{Device::Kind::Keys, 1}}) {
        if (keys_of({&device, 1}) != Input{}) {
            last_used_ = device;
        }
    }
    keyboard_.end_frame();
    pads_.end_frame();
    touch_.end_frame();
    mouse_.end_frame();
    new_key_.reset();
    new_pad_button_.reset();
    click_.reset();
}

void Controls::release_all() {
    keyboard_.release_all();
    touch_.release_all();
    mouse_.release_all();
    end_frame();
}

std::vector<Device> Controls::devices_in_use(std::size_t players) const {
    if (players == 1) {
        return {touch_.is_in_use() ? Device{Device::Kind::Touch} : last_used_};
    }
    std::vector<Device> devices;
    devices.reserve(players);
    for (std::size_t player = 0; player < players; ++player) {
        devices.push_back(devices_of(player, players).front());
    }
    return devices;
}

std::optional<Device> Controls::new_dash() const {
    for (std::size_t number = 0; number < settings_.players.size(); ++number) {
        if (keyboard_.was_pressed(settings_.players[number].key_for(Action::Dash))) {
            return Device{Device::Kind::Keys, number};
        }
    }
    for (std::size_t number = 0; focused_ && number < pads_.all().size(); ++number) {
        if (any_button(pads_.all()[number], &Gamepad::was_pressed, settings_.buttons_for(PadAction::Dash))) {
            return Device{Device::Kind::Pad, number};
        }
    }
    return std::nullopt;
}

LocalInput Controls::steering(std::size_t players) const {
    LocalInput inputs{};
    for (std::size_t player = 0; player < players; ++player) {
        const std::vector<Device> devices = devices_of(player, players);
        inputs[player] = keys_of(devices);
        for (const Device device : devices) {
            if (const Gamepad* pad = pad_of(device)) {
                Input input = pad->stick(settings_.dead_zone);
                input.button = any_button(*pad, &Gamepad::is_down, settings_.buttons_for(PadAction::Dash));
                add_device(inputs[player], input);
            }
        }
    }
    add_device(inputs[0], touch_.steering());
    if (settings_.mouse_steering) {
        add_device(inputs[0], mouse_.steering());
    }
    return inputs;
}

bool Controls::wants_emote(std::size_t player, std::size_t players) const {
    const auto emotes = [&](Device device) {
        if (device.kind == Device::Kind::Keys) {
            const Key bound = settings_.players[device.number].key_for(Action::Emote);
            return keyboard_.was_pressed(bound) && settings_.is_bound_once(bound);
        }
        const Gamepad* pad = pad_of(device);
        return pad != nullptr &&
               std::ranges::any_of(settings_.buttons_for(PadAction::Emote), [&](PadButton button) {
                   return pad->was_pressed(button) && settings_.is_bound_once(button);
               });
    };
    return (player == 0 && touch_.was_pressed(TouchButton::Emote)) ||
           std::ranges::any_of(devices_of(player, players), emotes);
}

bool Controls::was_pressed(Command command) const {
    if (command == Command::Pause && !settings_.is_bound_once(settings_.key_for(command))) {
        return false;
    }
    const auto action = pad_action(command);
    const auto button = touch_button(command);
    return keyboard_.was_pressed(settings_.key_for(command)) || (button && touch_.was_pressed(*button)) ||
           (action && any_pad(&Gamepad::was_pressed, settings_.buttons_for(*action)));
}

bool Controls::is_down(Command command) const {
    const auto action = pad_action(command);
    const auto button = touch_button(command);
    return keyboard_.is_down(settings_.key_for(command)) || (button && touch_.is_down(*button)) ||
           (action && any_pad(&Gamepad::is_down, settings_.buttons_for(*action)));
}

bool Controls::wants_menu() const {
    return keyboard_.was_pressed(key("Escape")) || touch_.was_pressed(TouchButton::Menu) ||
           any_pad(&Gamepad::was_pressed, settings_.buttons_for(PadAction::Menu));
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
    const bool fresh = menu_held_ != held || keys(&Keyboard::was_pressed) != Input{};
    menu_held_ = held;
    if (fresh || now >= menu_repeats_at_) {
        menu_repeats_at_ = now + (fresh ? first_repeat : later_repeats);
        move.x = std::clamp<int>(held.x, -1, 1);
        move.y = std::clamp<int>(held.y, -1, 1);
    }
    const bool pad_accepts = any_pad(&Gamepad::was_pressed, {PadButton::A});
    move.accept = pad_accepts || keyboard_.was_pressed(key("Enter")) ||
                  (!typing && keyboard_.was_pressed(key("Space")));
    // In a menu, A accepts even if it is also the button that opens the menu.
    move.back = !pad_accepts && (wants_menu() || any_pad(&Gamepad::was_pressed, {PadButton::B}));
    move.from_pad = move.from_pad || pad_accepts;
    return move;
}

std::vector<Device> Controls::devices_of(std::size_t player, std::size_t players) const {
    if (players > 1) {
        return assigned_.size() == players
                   ? std::vector{assigned_[player]}
                   : std::vector<Device>{{Device::Kind::Keys, player}, {Device::Kind::Pad, player}};
    }
    std::vector<Device> devices{{Device::Kind::Keys, 0}, {Device::Kind::Keys, 1}};
    if (assigned_.size() == 1 && assigned_.front().kind == Device::Kind::Keys) {
        devices.push_back(assigned_.front());
    }
    for (std::size_t number = 0; number < pads_.all().size(); ++number) {
        devices.push_back({Device::Kind::Pad, number});
    }
    return devices;
}

const Gamepad* Controls::pad_of(Device device) const {
    const bool counts = focused_ && device.kind == Device::Kind::Pad && device.number < pads_.all().size();
    return counts ? &pads_.all()[device.number] : nullptr;
}

Input Controls::keys_of(std::span<const Device> devices) const {
    const auto push = [&](Action action) {
        const auto holds = [&](Device device) {
            return device.kind == Device::Kind::Keys &&
                   keyboard_.is_down(settings_.players[device.number].key_for(action));
        };
        return std::ranges::any_of(devices, holds) ? Input::full : 0;
    };
    Input input =
        marble::steering(push(Action::Right) - push(Action::Left), push(Action::Down) - push(Action::Up));
    input.button = push(Action::Dash) != 0;
    return input;
}

bool Controls::any_pad(bool (Gamepad::*test)(PadButton) const, const PadButtons& buttons) const {
    return focused_ && std::ranges::any_of(
                           pads_.all(), [&](const Gamepad& pad) { return any_button(pad, test, buttons); });
}

std::string Controls::steering_keys(std::size_t player) const {
    const std::array names{describe(player, Action::Up), describe(player, Action::Left),
                           describe(player, Action::Down), describe(player, Action::Right)};
    if (names == std::array<std::string, 4>{"Up", "Left", "Down", "Right"}) {
        return "the arrow keys";
    }
    const bool letters =
        std::ranges::all_of(names, [](const std::string& label) { return code_points(label).size() == 1; });
    return fmt::format("{1}{0}{2}{0}{3}{0}{4}", letters ? "" : ", ", names[0], names[1], names[2], names[3]);
}

std::string Controls::describe_steering(std::size_t player, std::size_t players) const {
    if (player == 0 && touch_.is_in_use()) {
        return "your left thumb";
    }
    return players == 1 ? steering_keys(0) + " or " + steering_keys(1)
                        : describe(devices_of(player, players).front());
}

std::string Controls::describe_dash(std::size_t player, std::size_t players) const {
    if (player == 0 && touch_.is_in_use()) {
        return "your right thumb";
    }
    if (players == 1) {
        return describe(1, Action::Dash) + " or " + describe(0, Action::Dash);
    }
    const Device device = devices_of(player, players).front();
    return device.kind == Device::Kind::Keys ? describe(device.number, Action::Dash)
                                             : describe(PadAction::Dash);
}

std::string Controls::describe_emote(std::size_t player, std::size_t players) const {
    const Device device = players == 1 ? Device{Device::Kind::Keys, 1} : devices_of(player, players).front();
    return device.kind == Device::Kind::Keys ? describe(device.number, Action::Emote)
                                             : describe(PadAction::Emote);
}

std::string Controls::describe(Device device) const {
    if (device.kind == Device::Kind::Keys) {
        return steering_keys(device.number);
    }
    return device.kind == Device::Kind::Pad ? fmt::format("gamepad {}", device.number + 1) : "the screen";
}

std::string Controls::describe(PadAction action) const {
    return std::string{pad_button_names[static_cast<std::size_t>(*settings_.buttons_for(action).begin())]};
}

} // namespace marble::client
