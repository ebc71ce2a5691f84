// Each player's name and marble, and sound and picture. Changes are saved as they are made.
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/tour_store.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::client {
namespace {

void step_percent(Form& form, std::string_view label, int& value, int low, int high, int step) {
    value = std::clamp(value + step * form.stepper(label, fmt::format("{}%", value)), low, high);
}

ScreenPtr accessibility_page(Settings& settings) {
    return make_page("Accessibility", [&](Form& form, const Frame& frame) {
        step_percent(form, "Text size", settings.text_size, 100, Settings::greatest_text_size, 10);
        form.toggle("High contrast", settings.high_contrast);
        form.note("A plain dark floor with white walls and yellow edges, in place of every theme.");
        form.toggle("Less motion", settings.reduced_motion);
        form.note("No flashing, shake, sparks, confetti, slow motion or moving scenery.");
        form.toggle("Steer by mouse", settings.mouse_steering);
        form.note("Hold the left button to roll towards the pointer. The right button dashes.");
        if (form.back()) {
            frame.screens.close_page();
        }
    });
}

} // namespace

ScreenPtr settings_page(PlayOptions& options, Settings& settings, bool is_in_game) {
    return make_page("Settings", [&, is_in_game, player_index = std::size_t{0},
                                  patterns = unlocked_patterns()](Form& form, const Frame& frame) mutable {
        PlayerSettings& player = settings.players[player_index];
        name_row(form, "Name", options, settings, player_index);
        form.skin(player.skin, patterns);
        if (form.button("Keys", frame.controls.steering_keys(player_index))) {
            frame.screens.open(keys_page(settings, player_index));
        }
        cycle(player_index, form.stepper("Whose settings", fmt::format("player {}", player_index + 1)),
              settings.players.size());
        if (is_in_game) {
            form.note("A new name or marble shows in your next game.");
        }

        form.heading("For everyone");
        step_percent(form, "Volume", settings.volume, 0, 100, 10);
        step_percent(form, "Music", settings.music_volume, 0, 100, 10);
        if (form.button("Accessibility", "text size, contrast, motion, mouse")) {
            frame.screens.open(accessibility_page(settings));
        }
        form.toggle("Full screen", settings.full_screen);
        form.toggle("Screen shake", settings.screen_shake);
        step_percent(form, "Stick dead zone", settings.dead_zone, Settings::least_dead_zone,
                     Settings::greatest_dead_zone, 5);
        if (form.button("Gamepad buttons")) {
            frame.screens.open(pad_page(settings));
        }
        if (form.stepper("Input delay",
                         settings.input_delay ? "auto, for true bumps" : "off, for quick steering") != 0) {
            settings.input_delay = !settings.input_delay;
        }
        if (form.back()) {
            frame.screens.close_page();
        }
    });
}

bool name_row(Form& form, std::string_view label, PlayOptions& options, Settings& settings,
              std::size_t player) {
    // A name from the command line stands in for the first player's until it is edited.
    const bool given = player == 0 && options.name;
    const std::string before = given ? *options.name : settings.players[player].name;
    std::string name = before;
    const bool entered = form.text(label, name, {.max_characters = max_name_characters, .hint = "Player"});
    if (name != before) {
        settings.players[player].name = name;
        if (given) {
            options.name = std::nullopt;
        }
    }
    return entered;
}

} // namespace marble::client
