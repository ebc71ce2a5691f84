// Turns keys, touches and gamepads into what they mean: steering for each player, commands, and moves in a
// menu.
#pragma once

#include "client/core/input_history.h"
#include "client/input/devices.h"
#include "client/input/mouse_steering.h"
#include "client/input/touch_controls.h"
#include "client/store/settings.h"

#include <optional>
#include <span>
#include <string>

namespace marble::client {

/// What was done to a menu in one frame.
struct MenuMove {
    /// Both `x` and `y` are -1, 0 or 1, and repeat while a direction is held.
    int x = 0;
    int y = 0;
    bool accept = false;
    bool back = false;
    bool from_pad = false;
};

/// What one of several players at a screen steers with. The touch screen is always the first player's as
/// well.
struct Device {
    enum class Kind : std::uint8_t { Keys, Pad, Touch };

    Kind kind = Kind::Keys;
    /// The player in the settings whose keys they are, or the pad's place among the pads.
    std::size_t number = 0;

    friend bool operator==(Device, Device) = default;
};

class Controls {
public:
    /// `settings` must outlive the controls.
    explicit Controls(const Settings& settings) : settings_(settings) {}

    void handle(const InputEvent& event);
    void set_layout(const KeyboardLayout& layout) { layout_ = layout; }
    /// Forgets this frame's presses. Call it at the end of each frame.
    void end_frame();
    /// Makes keys that are down stop counting until they are pressed again, as when a menu or the chat opens
    /// or closes.
    void release_all();

    /// Gives each player a device. It holds whenever there are that many players, and more than one.
    void assign(std::vector<Device> devices) { assigned_ = std::move(devices); }
    /// Returns the device of each of that many players. A lone player's is the one that was used last.
    std::vector<Device> devices_in_use(std::size_t players) const;
    /// Returns a device whose dash button went down in this frame, if there is one.
    std::optional<Device> new_dash() const;

    /// Returns each player's input. A lone player has the second player's keys too, and every pad. Several
    /// have the devices that were assigned, or else the keys and the pads in order.
    LocalInput steering(std::size_t players) const;
    bool wants_emote(std::size_t player, std::size_t players) const;
    /// Returns where the mouse was clicked or the screen was touched in this frame, in pixels.
    std::optional<Vec2> click() const { return click_; }
    bool has_focus() const { return focused_; }
    bool was_pressed(Command command) const;
    bool is_down(Command command) const;
    bool is_down(Key fixed) const { return keyboard_.is_down(fixed); }
    bool wants_menu() const;
    /// Returns the first key that was pressed in this frame, for rebinding and for the fixed keys.
    std::optional<Key> new_key() const { return new_key_; }

    /// Returns the first bindable button that was pressed in this frame.
    std::optional<PadButton> new_pad_button() const { return new_pad_button_; }

    /// Returns this frame's move in a menu, and must be called once per frame. While `typing`, keys that edit
    /// text do not count.
    MenuMove menu_move(bool typing, Time now);

    const Gamepads& pads() const { return pads_; }
    TouchControls& touch() { return touch_; }
    const TouchControls& touch() const { return touch_; }
    MouseSteering& mouse() { return mouse_; }
    const KeyboardLayout& layout() const { return layout_; }

    // These name the keys that are really bound, as the player's keyboard does, for help.
    std::string describe(Command command) const { return layout_.label(settings_.key_for(command)); }
    std::string describe(std::size_t player, Action action) const {
        return layout_.label(settings_.players[player].key_for(action));
    }
    /// Returns a text such as "the arrow keys or WASD".
    std::string describe_steering(std::size_t player, std::size_t players) const;
    /// Names a player's four steering keys, also while the touch screen is in use.
    std::string steering_keys(std::size_t player) const;
    std::string describe_dash(std::size_t player, std::size_t players) const;
    std::string describe_emote(std::size_t player, std::size_t players) const;
    std::string describe(Device device) const;
    std::string describe(PadAction action) const;

private:
    std::vector<Device> devices_of(std::size_t player, std::size_t players) const;
    /// Returns the pad that a device is, or null if it is none or does not count now.
    const Gamepad* pad_of(Device device) const;
    Input keys_of(std::span<const Device> devices) const;
    bool any_pad(bool (Gamepad::*test)(PadButton) const, const PadButtons& buttons) const;

    const Settings& settings_;
    Keyboard keyboard_;
    KeyboardLayout layout_;
    Gamepads pads_;
    TouchControls touch_;
    MouseSteering mouse_;
    bool focused_ = true;
    std::vector<Device> assigned_;
    Device last_used_;
    std::optional<Vec2> click_;
    std::optional<Key> new_key_;
    std::optional<PadButton> new_pad_button_;
    Input menu_held_;
    Time menu_repeats_at_{};
};

} // namespace marble::client
