// Each player's name and marble, and sound and picture. Changes are saved as they are made.
#include "client/screens/pages.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {
namespace {

void step_percent(Form& form, std::string_view label, int& value, int low, int high, int step) {
    value = std::clamp(value + step * form.stepper(label, fmt::format("{}%", value)), low, high);
}

class SettingsPage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        Settings& settings = desk.settings;
        Form form{ui, state_, "Settings"};
        PlayerSettings& player = settings.players[player_];
        form.marble(player.look);
        const std::string name = player.name;
        form.text("Name", player.name, {.max_characters = max_name_characters, .hint = "Player"});
        if (player_ == 0 && player.name != name) {
            desk.options.name.reset();
        }
        cycle(player.look.colour, form.stepper("Colour", colour_names[player.look.colour]), Look::colours);
        cycle(player.look.pattern, form.stepper("Pattern", pattern_names[player.look.pattern]),
              Look::patterns);
        if (form.button("Keys", describe_steering(settings, player_, max_players_per_client))) {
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
        if (form.back()) {
            desk.close_page();
        }
    }

private:
    std::size_t player_ = 0;
};

} // namespace

std::shared_ptr<Page> settings_page() {
    return std::make_shared<SettingsPage>();
}

} // namespace marble
