// Rebinds one player's keys, and those that everyone shares.
#include "client/screens/pages.h"

#include <fmt/core.h>

#include <utility>

namespace marble::client {
namespace {

constexpr std::array<std::string_view, action_names.size()> action_labels{"Up", "Down", "Left", "Right",
                                                                          "Dash"};
constexpr std::array<std::string_view, command_names.size()> command_labels{"Chat", "Scores", "Vote yes",
                                                                            "Vote no", "Spectator's camera"};

class KeysPage : public Page {
public:
    explicit KeysPage(std::size_t player) : player_(player) {}

    void show(Desk& desk, Ui& ui, Controls& controls, Time /*now*/) override {
        Settings& settings = desk.settings;
        Form form{ui, state_, "Keys"};
        if (waiting_ != nullptr) {
            take_key(settings, controls.layout(), controls.new_key(), form.wants_back());
            form.deafen();
        }
        form.note(!remark_.empty() ? remark_ : introduction(), remark_.empty() ? rgb::quiet_text : rgb::gold);
        for (std::size_t action = 0; action < action_labels.size(); ++action) {
            show_binding(form, controls.layout(), action_labels[action],
                         settings.players[player_].keys[action]);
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
            desk.close_page();
        }
    }

private:
    void show_binding(Form& form, const KeyboardLayout& layout, std::string_view label, Key& binding) {
        if (form.button(label, waiting_ == &binding ? "press a key, or Esc" : layout.label(binding))) {
            waiting_ = &binding;
            row_ = state_.focus;
        }
    }

    void take_key(Settings& settings, const KeyboardLayout& layout, std::optional<Key> pressed,
                  bool cancelled) {
        state_.focus = row_; // An arrow key that is being bound must not move it.
        if (cancelled) {
            waiting_ = nullptr;
        } else if (pressed == key("F3") || pressed == key("F11")) {
            remark_ = fmt::format("{} has a job of its own. Choose another key.", name(*pressed));
        } else if (pressed) {
            const Key old = *waiting_;
            const bool swapped = settings.rebind(*std::exchange(waiting_, nullptr), *pressed);
            remark_ = swapped
                          ? fmt::format("{} was in use. What had it, perhaps for another player, has {} now.",
                                        layout.label(*pressed), layout.label(old))
                          : "";
        }
    }

    std::string introduction() const {
        return fmt::format(
            "Player {}.{}", player_ + 1,
            player_ < 2 ? " Someone who plays alone has the keys of both player 1 and player 2." : "");
    }

    std::string remark_;
    std::size_t player_;
    Key* waiting_ = nullptr;
    std::size_t row_ = 0;
};

} // namespace

std::shared_ptr<Page> keys_page(std::size_t player) {
    return std::make_shared<KeysPage>(player);
}

} // namespace marble::client
