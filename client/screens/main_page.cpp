// The first page. Play has the focus, so one key press starts a game.
#include "client/editor/document_file.h"
#include "client/platform/browser.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::client {
namespace {

void choose_game(Form& form, LevelLibrary& levels, PlayOptions& options, Settings& settings) {
    std::size_t more_players = options.players - 1;
    cycle(more_players, form.stepper("Players", fmt::format("{} at this screen", options.players)),
          max_players_per_client);
    options.players = more_players + 1;

    const std::span<const Mode> modes = all_modes();
    auto mode = static_cast<std::size_t>(levels.mode == nullptr ? 0 : levels.mode - modes.data() + 1);
    if (const int way = form.stepper("Mode", levels.mode == nullptr ? "All in turn" : levels.mode->title);
        way != 0) {
        cycle(mode, way, modes.size() + 1);
        levels.mode = mode == 0 ? nullptr : &modes[mode - 1];
        levels.first_level = 0;
    }
    level_row(form, levels);
    if (const int way = form.stepper(
            "Bots", settings.fill_to > 1 ? fmt::format("fill up to {}", settings.fill_to) : "none");
        way != 0) {
        settings.fill_to = std::clamp(settings.fill_to / 2 * 2 + 2 * way, 0, static_cast<int>(max_players));
        options.fill_to.reset();
    }
    if (const int way = form.stepper("Their skill", info(settings.bot_skill).name); way != 0) {
        cycle(settings.bot_skill, way, skills.size());
        options.skills.clear();
    }
}

void describe_controls(Form& form, const Controls& controls, std::size_t players) {
    const std::vector<Gamepad>& pads = controls.pads().all();
    const auto plugged_in = std::ranges::count_if(pads, std::mem_fn(&Gamepad::is_plugged_in));
    if (players > 1 || plugged_in > 0) {
        form.note(fmt::format("Each player has keys of their own, or a gamepad. Gamepads plugged in: {}.",
                              plugged_in));
    }
}

struct MenuLink {
    std::string_view label;
    std::string_view detail;
    Menu menu;
};

std::vector<MenuLink> menu_links() {
    std::vector<MenuLink> links{{"Settings", "name, marble, keys", Menu::Settings},
                                {"Time trial", "beat your ghost", Menu::TimeTrials},
                                {"Replays", "", Menu::Replays}};
    if constexpr (is_browser) {
        if (page_server()) {
            links.insert(links.begin(), {"Join", "the game of this link", Menu::Join});
        }
    } else {
        links.insert(links.begin(),
                     {{"Host", "a game for friends", Menu::Host}, {"Join", "someone's game", Menu::Join}});
        links.push_back(
            {"Level editor", find_recovery_files().empty() ? "" : "unsaved work is waiting", Menu::Editor});
    }
    return links;
}

} // namespace

void level_row(Form& form, LevelLibrary& levels) {
    if (const server::Rotation chosen = levels.chosen(); !chosen.empty()) {
        cycle(levels.first_level, form.stepper("First level", chosen.front()->setup.level->name),
              chosen.size());
    }
}

ScreenPtr main_page(Launcher& launcher, LevelLibrary& levels, PlayOptions& options, Settings& settings,
                    Notices& notices) {
    const auto rows = [&, links = menu_links()](Form& form, const Frame& frame) {
        if (form.button("Play", settings.fill_to > 1 ? "against bots, now" : "on this machine")) {
            notices.report(launcher.play_solo());
        }
        for (const MenuLink& link : links) {
            if (form.button(link.label, link.detail)) {
                frame.screens.open(link.menu);
            }
        }
        if (!is_browser && form.button("Quit")) {
            frame.screens.quit();
        }
        form.heading("Your game");
        choose_game(form, levels, options, settings);
        describe_controls(form, frame.controls, options.players);
    };
    return make_page("Marble Arena", rows, Form::Place::Left);
}

} // namespace marble::client
