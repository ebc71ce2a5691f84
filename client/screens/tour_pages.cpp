// The Tour's map, and the pages before and after a stage.
#include "client/hud/celebration.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/tour_store.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

using StageEntry = std::shared_ptr<const server::RotationEntry>;

void open_briefing(std::size_t number, const SoloServices& services);

/// Returns null if the stage's level is not loaded, as when the command line names other levels.
StageEntry entry_of(std::size_t number, const LevelLibrary& levels) {
    const auto found = std::ranges::find(
        levels.with_extras(), tour_stages()[number].level,
        [](const StageEntry& entry) -> std::string_view { return entry->setup.level->name; });
    return found != levels.with_extras().end() ? *found : nullptr;
}

/// Returns the stored medals, with those that could not be saved.
TourProgress progress_of(const SoloServices& services) {
    TourProgress progress = load_tour().progress;
    for (const auto& [level, medal] : services.unsaved_medals.medals) {
        progress.award(level, medal);
    }
    return progress;
}

Card card_of(std::size_t number, const TourProgress& progress, const SoloServices& services) {
    const TourStage& stage = tour_stages()[number];
    const StageEntry entry = entry_of(number, services.levels);
    Card card{.label = std::string{stage.level},
              .detail = entry ? "locked" : "not loaded",
              .is_dimmed = !entry || !progress.is_open(number)};
    if (entry) {
        card.picture = services.render.pictures.picture_of(card.label, entry->preview);
    }
    if (!card.is_dimmed) {
        card.detail = entry->setup.mode->title;
        card.stars = stars_for(progress.medal_on(stage.level));
    }
    return card;
}

void keep_medal(std::size_t number, std::size_t medal, const SoloServices& services) {
    Notices& notices = services.notices;
    const std::uint8_t patterns = unlocked_patterns();
    if (const auto error = save_medal(tour_stages()[number].level, medal)) {
        notices.warn("Your medal was not saved: " + error->message);
        services.unsaved_medals.award(tour_stages()[number].level, medal);
    } else if (unlocked_patterns() > patterns) {
        notices.inform(fmt::format("You have unlocked the {} pattern. Put it on in the settings.",
                                   pattern_names[patterns]));
    }
}

/// Opens the map, and over it the next stage if that is open.
void go_on_from(std::size_t number, const SoloServices& services) {
    services.screens.open(Menu::Tour);
    if (number + 1 < tour_stages().size() && progress_of(services).is_open(number + 1)) {
        open_briefing(number + 1, services);
    }
}

std::array<std::string, 3> medal_terms(const Setup& setup) {
    if (const std::optional<Medals>& times = setup.level->medals; setup.mode->has_finish && times) {
        return {format_seconds((*times)[0]), format_seconds((*times)[1]), format_seconds((*times)[2])};
    }
    if (setup.has_ball()) {
        return {"win by two", "win", "score, lose by one"};
    }
    return {"come first", "come second", "come third"};
}

ScreenPtr outcome_page(std::size_t number, std::optional<std::size_t> medal,
                       const std::array<std::string, 3>& terms, const SoloServices& services) {
    constexpr std::array titles{"Gold!", "Silver!", "Bronze!", "No medal this time"};
    const Card card{.label = std::string{tour_stages()[number].level},
                    .picture = card_of(number, {}, services).picture,
                    .stars = stars_for(medal)};
    const auto rows = [=, opened = std::optional<Time>{}](Form& form, const Frame& frame) mutable {
        opened = opened.value_or(frame.now);
        if (Canvas& canvas = services.render.canvas; medal) {
            const float seconds = std::chrono::duration<float>{frame.now - *opened}.count();
            draw_confetti(canvas, seconds);
            constexpr float page_width = 492;
            if (const float room = canvas.size().x - page_width; room > 120) {
                draw_medal(canvas, {page_width + room / 2, canvas.size().y / 2}, std::min(90.F, room / 3),
                           *medal, seconds);
            }
        }
        form.gallery({&card, 1}, 1, 170);
        if (medal != 0U) {
            const std::size_t better = medal.value_or(medal_names.size()) - 1;
            form.fact(fmt::format("For {}", medal_names[better]), terms[better]);
        }
        const bool goes_on = medal && form.button("Next");
        const bool repeats = form.button("Again");
        if (form.back("To the map") || goes_on || repeats) {
            frame.screens.close_page();
            if (goes_on) {
                go_on_from(number, services);
                return;
            }
            frame.screens.open(Menu::Tour);
            if (repeats) {
                open_briefing(number, services);
            }
        }
    };
    return make_page(titles[medal.value_or(medal_names.size())], rows, Form::Place::Left);
}

void start_stage(std::size_t number, const StageEntry& entry, const SoloServices& services) {
    const auto keep = [=](std::size_t medal) { keep_medal(number, medal, services); };
    if (entry->setup.mode->has_finish) {
        services.screens.open(time_trial_screen(entry->setup.level, services,
                                                {Menu::Tour, [=] { go_on_from(number, services); }, keep}));
        return;
    }
    const auto show = [=](std::optional<std::size_t> medal) {
        services.screens.open(outcome_page(number, medal, medal_terms(entry->setup), services));
    };
    services.notices.report(services.launcher.play_stage(entry, tour_stages()[number], {keep, show}));
}

void open_briefing(std::size_t number, const SoloServices& services) {
    const TourStage& stage = tour_stages()[number];
    const StageEntry entry = entry_of(number, services.levels);
    if (!entry) {
        return;
    }
    Card card = card_of(number, progress_of(services), services);
    card.label = card.detail;
    card.detail = stage.marbles > 1 ? fmt::format("with {} {} bots", stage.marbles - 1, info(stage.bots).name)
                                    : "against the clock";
    const auto rows = [=, terms = medal_terms(entry->setup)](Form& form, const Frame& frame) {
        form.gallery({&card, 1}, 1, 190);
        form.note(stage.lesson, rgb::text);
        form.fact("Gold", terms[0]);
        form.fact("Silver", terms[1]);
        form.fact("Bronze", terms[2]);
        const bool starts = form.button("Start");
        if (form.back()) {
            frame.screens.close_page();
        } else if (starts) {
            start_stage(number, entry, services);
        }
    };
    services.screens.open(make_page(fmt::format("{}. {}", number + 1, stage.level), rows));
}

std::string describe_progress(const TourProgress& progress) {
    const std::size_t earned = progress.patterns() - std::size_t{Skin::free_patterns};
    return fmt::format("{} of {} stars. Each medal opens a stage{}.", progress.stars(),
                       3 * tour_stages().size(),
                       earned < stars_for_patterns.size()
                           ? fmt::format(", and {} stars unlock a new pattern", stars_for_patterns[earned])
                           : "");
}

} // namespace

ScreenPtr tour_page(const SoloServices& services) {
    const ParsedTour stored = load_tour();
    if (stored.is_newer) {
        services.notices.warn(
            "The Tour's file is from a newer version of the game, so new medals last only until you quit.");
    } else if (stored.fault) {
        services.notices.warn(fmt::format(
            "The Tour's file is damaged ({}). What could be read is in use, and a copy will be kept.",
            *stored.fault));
    }
    const auto rows = [services, progress = progress_of(services),
                       is_new = true](Form& form, const Frame& frame) mutable {
        if (std::exchange(is_new, false)) {
            const auto first_unwon = std::ranges::find_if(
                tour_stages(), [&](const TourStage& stage) { return !progress.medal_on(stage.level); });
            const auto number =
                static_cast<std::size_t>(first_unwon - tour_stages().begin()) % tour_stages().size();
            form.focus_card(number / stages_per_chapter, number % stages_per_chapter);
        }
        form.note(describe_progress(progress));
        std::optional<std::size_t> chosen;
        for (std::size_t chapter = 0; chapter < tour_chapters.size(); ++chapter) {
            std::array<Card, stages_per_chapter> cards;
            for (std::size_t stop = 0; stop < cards.size(); ++stop) {
                cards[stop] = card_of(chapter * stages_per_chapter + stop, progress, services);
            }
            form.heading(tour_chapters[chapter]);
            if (const auto stop = form.trail(cards, 122, chapter % 2 == 1); stop && !cards[*stop].is_dimmed) {
                chosen = chapter * stages_per_chapter + *stop;
            }
        }
        if (form.back()) {
            frame.screens.close_page();
        } else if (chosen) {
            open_briefing(*chosen, services);
        }
    };
    return make_page("The Tour", rows);
}

} // namespace marble::client
