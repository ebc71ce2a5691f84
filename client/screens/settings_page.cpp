// Each player's name and marble, and sound and picture. Changes are saved as they are made.
#include "client/screens/pages.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::client {
namespace {

void step_percent(Form& form, std::string_view label, int& value, int low, int high, int step) {
    value = std::clamp(value + step * form.stepper(label, fmt::format("{}%", value)), low, high);
}

class SettingsPage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& controls, Time /*now*/) override {
        Settings& settings = desk.settings;
        Form form{ui, state_, "Settings"};
        PlayerSettings& player = settings.players[player_];
        form.marble(player.skin);
        name_row(form, desk, "Name", player_);
        cycle(player.skin.colour, form.stepper("Colour", colour_names[player.skin.colour]), Skin::colours);
        cycle(player.skin.pattern, form.stepper("Pattern", pattern_names[player.skin.pattern]),
              Skin::patterns);
        if (form.button("Keys", controls.describe_steering(player_, max_players_per_client))) {
            desk.open(keys_page(player_));
        }
        cycle(player_, form.stepper("These are for", fmt::format("player {}", player_ + 1)),
              settings.players.size());
        if (desk.client() != nullptr) {
            form.note("A new name or marble shows in your next game.");
        }

        form.heading("For everyone");
        step_percent(form, "Volume", settings.volume, 0, 100, 10);
        form.toggle("Full screen", settings.full_screen);
        form.toggle("Screen shake", settings.screen_shake);
        step_percent(form, "Stick dead zone", settings.dead_zone, Settings::least_dead_zone,
                     Settings::greatest_dead_zone, 5);
        if (form.button("Gamepad buttons")) {
            desk.open(pad_page());
        }
        if (form.back()) {
            desk.close_page();
        }
    }

private:
    std::size_t player_ = 0;
};

} // namespace

void name_row(Form& form, Desk& desk, std::string_view label, std::size_t player) {
    // A name from the command line stands in for the first player's until it is edited.
    const bool given = player == 0 && desk.options.name;
    const std::string before = given ? *desk.options.name : desk.settings.players[player].name;
    std::string name = before;
    form.text(label, name, {.max_characters = max_name_characters, .hint = "Player"});
    if (name != before) {
        desk.settings.players[player].name = name;
        if (given) {
            desk.options.name = std::nullopt;
        }
    }
}

std::shared_ptr<Page> settings_page() {
    return std::make_shared<SettingsPage>();
}

} // namespace marble::client
