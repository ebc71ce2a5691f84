// Lists the saved replays, each with a picture, its players and its score.
#include "client/platform/browser.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/replay_store.h"
#include "common/rules/modes.h"
#include "common/text/escape.h"
#include "common/text/names.h"

#include <fmt/ranges.h>

namespace marble::client {
namespace {

constexpr std::size_t most_replays_listed = 200;

std::string describe_score(const Round& round, const Setup& setup, const ReplayRoster& roster) {
    const std::optional<Winner> won = winner(round, setup);
    if (setup.has_teams()) {
        return fmt::format("{} {} \u2013 {} {}", team_name(Team::Orange), round.goals[0], round.goals[1],
                           team_name(Team::Blue));
    }
    if (!won) {
        return "no winner";
    }
    const Player& player = round.players[std::get<Slot>(*won)];
    return fmt::format("{}, {}", roster[std::get<Slot>(*won)].name,
                       player.finish_time ? format_seconds(*player.finish_time)
                                          : fmt::format("{} points", player.score));
}

Card replay_card(const std::filesystem::path& file, bool is_best_run, LevelPictures& pictures) {
    constexpr std::size_t most_named = 3;
    constexpr std::size_t most_marbles = 8;
    auto playback = open_replay(file);
    if (!playback) {
        return {.label = sanitize_text(file.stem().string(), max_level_name),
                .detail = "cannot be read",
                .is_dimmed = true};
    }
    playback->seek(playback->length());
    const Setup& setup = playback->replay().setup;
    const ReplayRoster roster = playback->replay().roster_at(playback->length());
    const std::vector<Slot> order = standings(playback->round(), setup);
    Card card{.label =
                  fmt::format("{}: {}", setup.level->name, describe_score(playback->round(), setup, roster)),
              .picture = pictures.picture_of(setup.level->name, make_preview(*setup.level))};
    std::vector<std::string> names;
    for (const Slot slot : std::span{order}.first(std::min(order.size(), most_marbles))) {
        card.marbles.push_back(roster[slot].skin);
        if (names.size() < most_named) {
            names.push_back(roster[slot].name);
        }
    }
    card.detail = fmt::format("{}{}  \u00b7  {}", fmt::join(names, ", "),
                              order.size() > most_named ? fmt::format(" +{}", order.size() - most_named) : "",
                              describe_date(playback->replay().header.date));
    if (is_best_run) {
        card.detail = "Your best  \u00b7  " + describe_date(playback->replay().header.date);
    }
    return card;
}

std::vector<std::filesystem::path> replay_files(const ReplayStore& store, const LevelLibrary& levels) {
    std::vector<std::filesystem::path> files = store.saved();
    files.resize(std::min(files.size(), most_replays_listed));
    for (const auto& entry : levels.with_extras()) {
        if (std::error_code unused; entry->setup.mode->has_finish &&
                                    std::filesystem::exists(store.best_file(*entry->setup.level), unused)) {
            files.push_back(store.best_file(*entry->setup.level));
        }
    }
    return files;
}

} // namespace

ScreenPtr replays_page(const SoloServices& services) {
    const auto store = ReplayStore::of_user();
    if (!store) {
        return question_page("Replays", store.error().message, {{"Back"}});
    }
    const std::string help =
        "The menu in a game, or F6, saves the round that has just ended. They are kept in " +
        (is_browser
             ? "this browser, which has room for the latest quarter of an hour or so. Older ones make way."
             : printable(store->folder().string()));
    const auto rows = [=, files = replay_files(*store, services.levels),
                       cards = std::vector<Card>{}](Form& form, const Frame& frame) mutable {
        // One file is read in each frame, so that a long list opens at once.
        if (cards.size() < files.size()) {
            const std::filesystem::path& file = files[cards.size()];
            cards.push_back(
                replay_card(file, file.parent_path() != store->folder(), services.render.pictures));
        }
        form.note(help);
        const std::optional<std::size_t> chosen = form.cards(cards, form.columns_of(280), 160);
        if (form.back()) {
            frame.screens.close_page();
        } else if (auto playback = chosen ? std::optional{open_replay(files[*chosen])} : std::nullopt;
                   playback && *playback) {
            frame.screens.open(replay_screen(std::move(**playback), true, services));
        } else if (playback) {
            services.notices.report(playback->error());
        }
    };
    return make_page("Replays", rows);
}

} // namespace marble::client
