// Lists the races, each with the player's best time and its medal.
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/replay_store.h"
#include "common/rules/modes.h"

namespace marble::client {
namespace {

Card race_card(const server::RotationEntry& entry, LevelPictures& pictures) {
    const Level& level = *entry.setup.level;
    Card card{level.name, "no time yet", pictures.picture_of(level.name, entry.preview)};
    const auto store = ReplayStore::of_user();
    const auto best = store ? store->best_run(level) : store.error();
    const std::optional<Ticks> time = best && *best ? (*best)->time : std::nullopt;
    if (time) {
        card.detail = format_seconds(*time);
    }
    if (level.medals) {
        card.stars = stars_for(medal_for(time.value_or(Ticks::max()), *level.medals));
    }
    return card;
}

void open_race(const server::Levels& races, std::size_t number, const SoloServices& services) {
    TrialExits exits;
    if (races.size() > 1) {
        exits.next = [=] { open_race(races, (number + 1) % races.size(), services); };
    }
    services.screens.open(time_trial_screen(races[number], services, std::move(exits)));
}

} // namespace

ScreenPtr time_trials_page(const SoloServices& services) {
    server::Levels races;
    std::vector<Card> cards;
    for (const auto& entry : services.levels.with_extras()) {
        if (entry->setup.mode->has_finish) {
            races.push_back(entry->setup.level);
            cards.push_back(race_card(*entry, services.render.pictures));
        }
    }
    return make_page("Time trial", [=](Form& form, const Frame& frame) {
        form.note("Alone against the clock, and a ghost: your best run, the gold one, or any replay.");
        const std::optional<std::size_t> chosen = form.cards(cards, form.columns_of(150), 150);
        if (form.back()) {
            frame.screens.close_page();
        } else if (chosen) {
            open_race(races, *chosen, services);
        }
    });
}

} // namespace marble::client
