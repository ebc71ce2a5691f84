// The pages that rebind the keys and the buttons of the gamepads.
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"

#include <fmt/core.h>

#include <utility>

namespace marble::client {
namespace {

constexpr std::array<std::string_view, action_names.size()> action_labels{"Up",    "Down", "Left",
                                                                          "Right", "Dash", "Emote"};
constexpr std::array<std::string_view, command_names.size()> command_labels{
    "Chat", "Scores", "Vote yes", "Vote no", "Spectator's camera", "Pause"};

constexpr std::array<std::string_view, pad_action_names.size()> pad_action_labels{
    "Dash", "Spectator's camera", "Scores", "Menu", "Emote"};

std::string names_of(const PadButtons& buttons) {
    std::string names;
    for (const PadButton button : buttons) {
        names.append(names.empty() ? "" : ", ").append(pad_button_names[static_cast<std::size_t>(button)]);
    }
    return names;
}

struct KeysPage {
    void operator()(Form& form, const Frame& frame) {
        const Controls& controls = frame.controls;
        if (waiting != nullptr) {
            form.set_focus(row); // An arrow key that is being bound must not move it.
            take_key(controls.layout(), controls.new_key(), form.wants_back());
            form.ignore_input();
        }
        form.note(!remark.empty() ? remark : introduction(), remark.empty() ? rgb::quiet_text : rgb::gold);
        for (std::size_t action = 0; action < action_labels.size(); ++action) {
            show_binding(form, controls.layout(), action_labels[action],
                         settings.players[player_index].keys[action]);
        }
        for (std::size_t command = 0; command < command_labels.size(); ++command) {
            show_binding(form, controls.layout(), command_labels[command], settings.commands[command]);
        }
        if (form.button("Reset everyone's keys")) {
            const Settings usual;
            settings.commands = usual.commands;
            for (std::size_t player = 0; player < settings.players.size(); ++player) {
                settings.players[player].keys = usual.players[player].keys;
            }
        }
        if (form.back()) {
            frame.screens.close_page();
        }
    }

    void show_binding(Form& form, const KeyboardLayout& layout, std::string_view label, Key& binding) {
        if (form.button(label, waiting == &binding ? "press a key, or Esc" : layout.label(binding))) {
            waiting = &binding;
            row = form.focus();
        }
    }

    void take_key(const KeyboardLayout& layout, std::optional<Key> pressed, bool cancelled) {
        if (cancelled) {
            waiting = nullptr;
        } else if (pressed == key("F3") || pressed == key("F11")) {
            remark = fmt::format("{} has a job of its own. Choose another key.", name(*pressed));
        } else if (pressed) {
            const Key old = *waiting;
            const bool swapped = settings.rebind(*std::exchange(waiting, nullptr), *pressed);
            remark = swapped
                         ? fmt::format("{} was in use. What had it, perhaps for another player, has {} now.",
                                       layout.label(*pressed), layout.label(old))
                         : "";
        }
    }

    std::string introduction() const {
        return fmt::format(
            "Player {}.{}", player_index + 1,
            player_index < 2 ? " Someone who plays alone has the keys of both player 1 and player 2." : "");
    }

    Settings& settings;
    std::size_t player_index;
    std::string remark{};
    Key* waiting = nullptr;
    std::size_t row = 0;
};

} // namespace

ScreenPtr keys_page(Settings& settings, std::size_t player) {
    return make_page("Keys", KeysPage{settings, player});
}

ScreenPtr pad_page(Settings& settings) {
    return make_page("Gamepad buttons", [&settings, waiting = std::optional<PadAction>{}](
                                            Form& form, const Frame& frame) mutable {
        if (waiting) {
            form.set_focus(static_cast<std::size_t>(*waiting));
            if (const auto button = frame.controls.new_pad_button()) {
                settings.rebind(*waiting, *button);
                waiting.reset();
            } else if (form.wants_back()) {
                waiting.reset();
            }
            form.ignore_input();
        }
        form.note("For every pad, by the names on an Xbox pad. The left stick and the cross steer. In menus, "
                  "A chooses and B goes back.");
        for (std::size_t row = 0; row < pad_action_labels.size(); ++row) {
            const auto action = static_cast<PadAction>(row);
            if (form.button(pad_action_labels[row], waiting == action
                                                        ? "press a button, or Esc"
                                                        : names_of(settings.buttons_for(action)))) {
                waiting = action;
            }
        }
        if (form.button("Reset the buttons")) {
            settings.pad_buttons = Settings{}.pad_buttons;
        }
        if (form.back()) {
            frame.screens.close_page();
        }
    });
}

} // namespace marble::client
