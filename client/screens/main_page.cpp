// The first page. Play has the focus, so one key press starts a game.
#include "client/editor/document_file.h"
#include "client/platform/browser.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/tour_store.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

struct MainPage {
    struct Entry {
        Card card;
        std::function<void()> action;
    };

    void operator()(Form& form, const Frame& frame) const {
        ScreenStack& screens = frame.screens;
        const auto play = [this](Launcher::Solo how) {
            return
                [&launcher = launcher, &notices = notices, how] { notices.report(launcher.play_solo(how)); };
        };
        const auto open = [&](Menu menu) { return [&screens, menu] { screens.open(menu); }; };
        const std::string party =
            launcher.players() > 1 ? fmt::format("a short cup for {}", launcher.players()) : "a short cup";
        show(form, 140,
             {{{"Play", party, {}, marbles(launcher.players())}, play(Launcher::Solo::ShortCup)},
              {{"Set up a game", "your own rules", picture_of("gems")}, play(Launcher::Solo::SetupPage)},
              {{"The Tour",
                stars > 0 ? fmt::format("{} of {} stars", stars, 3 * tour_stages().size()) : "learn the game",
                picture_of("hill")},
               open(Menu::Tour)}});

        form.heading("With friends");
        std::vector<Entry> friends{{{"At one screen", "", {}, marbles(4)}, [&] {
                                        screens.open(players_page(launcher, play(Launcher::Solo::Lobby)));
                                    }}};
        if (!is_browser) {
            friends.push_back({{"Host", "", {}, marbles(3)}, open(Menu::Host)});
        }
        if (can_join()) {
            friends.push_back({{"Join", "", {}, marbles(2)}, open(Menu::Join)});
        }
        show(form, 92, friends);

        form.heading("On your own");
        std::vector<Entry> alone{{{"Time trial", "", picture_of("race")}, open(Menu::TimeTrials)},
                                 {{"Replays", "", picture_of("football")}, open(Menu::Replays)}};
        if (!is_browser) {
            alone.push_back({{"Level editor", has_unsaved_work ? "unsaved work" : "", picture_of("sumo")},
                             open(Menu::Editor)});
        }
        show(form, 104, alone);

        if (form.button("Settings", "name, keys, accessibility")) {
            screens.open(Menu::Settings);
        }
        if (!is_browser && form.button("Quit")) {
            screens.quit();
        }
    }

    /// Shows the entries as one row of cards.
    static void show(Form& form, float height, const std::vector<Entry>& entries) {
        std::vector<Card> cards;
        std::ranges::transform(entries, std::back_inserter(cards), &Entry::card);
        if (const auto chosen = form.cards(cards, cards.size(), height)) {
            entries[*chosen].action();
        }
    }

    static bool can_join() {
        if constexpr (is_browser) {
            return page_server().has_value();
        } else {
            return true;
        }
    }

    std::vector<Skin> marbles(std::size_t count) const {
        std::vector<Skin> skins;
        std::ranges::transform(std::span{render.settings.players}.first(count), std::back_inserter(skins),
                               &PlayerSettings::skin);
        return skins;
    }

    /// Returns the picture of the first level of a mode, which is empty if there is none.
    Texture picture_of(std::string_view mode) const {
        const auto entry =
            std::ranges::find(levels.all(), mode, [](const auto& one) { return one->setup.mode->name; });
        return entry == levels.all().end()
                   ? Texture{}
                   : render.pictures.picture_of((*entry)->setup.level->name, (*entry)->preview);
    }

    Launcher& launcher;
    const LevelLibrary& levels;
    Notices& notices;
    const RenderServices& render;
    bool has_unsaved_work = false;
    int stars = load_tour().progress.stars();
};

} // namespace

ScreenPtr main_page(Launcher& launcher, const LevelLibrary& levels, Notices& notices,
                    const RenderServices& render) {
    MainPage page{launcher, levels, notices, render};
    if constexpr (!is_browser) {
        page.has_unsaved_work = !find_recovery_files().empty();
    }
    return make_page("Marble Arena", page, Form::Place::MainMenu);
}

} // namespace marble::client
