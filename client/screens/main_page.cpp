// The first page. Play has the focus, so one key press starts a game.
#include "client/document/document_file.h"
#include "client/screens/pages.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::client {
namespace {

void choose_game(Desk& desk, Form& form) {
    std::size_t more_players = desk.options.players - 1;
    cycle(more_players, form.stepper("Players", fmt::format("{} at this screen", desk.options.players)),
          max_players_per_client);
    desk.options.players = more_players + 1;

    const std::span<const Mode> modes = all_modes();
    auto mode = static_cast<std::size_t>(desk.mode == nullptr ? 0 : desk.mode - modes.data() + 1);
    if (const int way = form.stepper("Mode", desk.mode == nullptr ? "All in turn" : desk.mode->title);
        way != 0) {
        cycle(mode, way, modes.size() + 1);
        desk.mode = mode == 0 ? nullptr : &modes[mode - 1];
        desk.first_level = 0;
    }
    level_row(form, desk);

    Settings& settings = desk.settings;
    if (const int way = form.stepper(
            "Bots", settings.fill_to > 1 ? fmt::format("fill up to {}", settings.fill_to) : "none");
        way != 0) {
        settings.fill_to = std::clamp(settings.fill_to / 2 * 2 + 2 * way, 0, static_cast<int>(max_players));
        desk.options.fill_to.reset();
    }
    if (const int way = form.stepper("Their skill", info(settings.bot_skill).name); way != 0) {
        cycle(settings.bot_skill, way, skills.size());
        desk.options.skills.clear();
    }
}

void describe_controls(const Desk& desk, Form& form, const Controls& controls) {
    const std::vector<Gamepad>& pads = controls.pads().all();
    const auto plugged_in = std::count_if(pads.begin(), pads.end(), std::mem_fn(&Gamepad::is_plugged_in));
    if (desk.options.players > 1 || plugged_in > 0) {
        form.note(fmt::format("Each player has keys of their own, or a gamepad. Gamepads plugged in: {}.",
                              plugged_in));
    }
}

class MainPage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& controls, Time /*now*/) override {
        Form form{ui, state_, "Marble Arena", Form::Place::Left};
        if (form.button("Play", desk.settings.fill_to > 1 ? "against bots, now" : "on this machine")) {
            if (const auto error = desk.play_here()) {
                desk.warn(error->message);
            }
        }
        if (form.button("Host", "a game for friends")) {
            desk.open(host_page());
        }
        if (form.button("Join", "someone's game")) {
            desk.open(join_page());
        }
        if (form.button("Settings", "name, marble, keys")) {
            desk.open(settings_page());
        }
        if (form.button("Time trial", "beat your ghost")) {
            desk.open(trials_page(desk));
        }
        if (form.button("Replays")) {
            desk.open(replays_page(desk));
        }
        if (form.button("Level editor", has_unsaved_work_ ? "unsaved work is waiting" : "")) {
            desk.open(editor_page());
        }
        desk.quitting = form.button("Quit") || desk.quitting;
        form.heading("Your game");
        choose_game(desk, form);
        describe_controls(desk, form, controls);
    }

private:
    bool has_unsaved_work_ = !find_recovery_files().empty();
};

} // namespace

void level_row(Form& form, Desk& desk) {
    if (const server::Rotation levels = desk.chosen_levels(); !levels.empty()) {
        cycle(desk.first_level,
              form.stepper("First level", levels[desk.first_level % levels.size()]->setup.level->name),
              levels.size());
    }
}

std::shared_ptr<Page> main_page() {
    return std::make_shared<MainPage>();
}

} // namespace marble::client
