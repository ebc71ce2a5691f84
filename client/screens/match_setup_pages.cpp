// The pages on which the owner sets the game up in the lobby: the cup, the levels, the bots and the rules.
#include "client/hud/match_text.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

#include <numeric>

namespace marble::client {
namespace {

constexpr std::array<CupFormat, 11> cup_formats{
    {{1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}, {8, 0}, {12, 0}, {0, 30}, {0, 50}, {0, 100}, {0, 0}}};

/// The pages share one draft, so that a change shows without waiting for the server.
using Draft = std::shared_ptr<MatchSettings>;

/// Makes a page whose `rows` change the draft. It sends each change, and closes when the lobby ends.
template <typename Rows>
ScreenPtr make_setup_page(std::string title, const GameServices& game, const Draft& draft, Rows rows) {
    return make_page(std::move(title),
                     [game, draft, rows = std::move(rows)](Form& form, const Frame& frame) mutable {
                         Client& client = game.client();
                         MatchSettings changed = *draft;
                         rows(form, frame, changed);
                         if (*draft != changed) {
                             *draft = std::move(changed);
                             client.ask(ChangeSettings{*draft});
                         }
                         if (client.room().match().stage != Stage::Lobby || !client.is_owner()) {
                             frame.screens.close_pages();
                         } else if (form.back("Done")) {
                             frame.screens.close_page();
                         }
                     });
}

/// Returns the levels that are left out if only those of `mode` are played. Null means all modes.
std::vector<std::uint16_t> outside_mode(const LevelList& levels, const Mode* mode) {
    std::vector<std::uint16_t> left_out;
    for (std::size_t entry = 0; mode != nullptr && entry < levels.entries.size(); ++entry) {
        if (levels.entries[entry].mode != mode->name) {
            left_out.push_back(static_cast<std::uint16_t>(entry));
        }
    }
    return left_out;
}

void choose_mode(Form& form, const LevelList& levels, std::vector<std::uint16_t>& left_out) {
    std::vector<const Mode*> modes{nullptr};
    for (const Mode& mode : all_modes()) {
        if (std::ranges::count(levels.entries, mode.name, &LevelListEntry::mode) > 0) {
            modes.push_back(&mode);
        }
    }
    const auto found =
        std::ranges::find(modes, left_out, [&](const Mode* mode) { return outside_mode(levels, mode); });
    std::string_view shown = "Your own mix";
    if (found != modes.end()) {
        shown = *found == nullptr ? "All" : (*found)->title;
    }
    if (const int way = form.stepper("Modes", shown); way != 0) {
        auto place = static_cast<std::size_t>(found - modes.begin());
        cycle(place, found == modes.end() ? 0 : way, modes.size());
        left_out = outside_mode(levels, modes[place]);
    }
}

struct LevelsPage {
    void operator()(Form& form, const Frame& /*frame*/, MatchSettings& settings) {
        const LevelList& levels = game.client().room().level_list();
        choose_mode(form, levels, settings.left_out);
        form.note("Choose a level to leave it out, or to bring it back.");
        if (form.button("Pick just a few", "starting from none")) {
            cleared_from = settings.left_out;
        }
        // The server must always have a level, so an empty choice is only shown, and not sent.
        std::vector<std::uint16_t> left_out = settings.left_out;
        if (cleared_from == settings.left_out) {
            left_out.resize(levels.entries.size());
            std::iota(left_out.begin(), left_out.end(), 0);
        }
        const std::optional<std::size_t> chosen = level_cards(form, game, left_out);
        if (chosen && std::erase(left_out, *chosen) == 0) {
            left_out.insert(std::ranges::lower_bound(left_out, *chosen), static_cast<std::uint16_t>(*chosen));
        }
        if (chosen && left_out.size() < levels.entries.size()) {
            settings.left_out = std::move(left_out);
            cleared_from.reset();
        }
    }

    GameServices game;
    /// Holds the levels that were left out when the player asked to pick a few, until they have picked one.
    std::optional<std::vector<std::uint16_t>> cleared_from{};
};

ScreenPtr rules_page(const GameServices& game, const Draft& draft) {
    return make_setup_page(
        "Rules", game, draft, [](Form& form, const Frame& /*frame*/, MatchSettings& settings) {
            for (const RuleOption& option : rule_options()) {
                if (option.label.empty()) {
                    continue;
                }
                const std::int32_t value = option.get(settings.rules);
                if (option.is_switch()) {
                    bool on = value != 0;
                    form.toggle(option.label, on);
                    option.set(settings.rules, on ? 1 : 0);
                } else if (const int way =
                               form.stepper(option.label, value == 0 ? std::string{option.when_zero}
                                                                     : std::to_string(value));
                           way != 0) {
                    option.set(settings.rules,
                               std::clamp((value / option.step + way) * option.step, 0, option.high));
                }
            }
        });
}

void choose_cup(Form& form, CupFormat& cup) {
    if (const int way = form.stepper("Cup", describe_cup(cup)); way != 0) {
        auto place = static_cast<std::size_t>(std::ranges::find(cup_formats, cup) - cup_formats.begin());
        cycle(place, way, cup_formats.size());
        cup = cup_formats[place];
    }
}

void choose_bots(Form& form, MatchSettings& settings, std::size_t max_fill_to) {
    const int marbles = static_cast<int>(settings.fill_to);
    if (const int way =
            form.stepper("Bots", marbles > 1 ? fmt::format("fill up to {} marbles", marbles) : "none");
        way != 0) {
        settings.fill_to =
            static_cast<std::size_t>(std::clamp(marbles / 2 * 2 + 2 * way, 0, static_cast<int>(max_fill_to)));
    }
    std::size_t skill = settings.skill.value_or(skills.size());
    cycle(skill, form.stepper("Their skill", settings.skill ? skill_names[skill] : "mixed"),
          skills.size() + 1);
    settings.skill = skill < skills.size() ? std::optional{static_cast<std::uint8_t>(skill)} : std::nullopt;
}

/// Shows the first few levels that are played.
void show_some_levels(Form& form, const GameServices& game, const MatchSettings& settings) {
    const std::vector<LevelListEntry>& entries = game.client().room().level_list().entries;
    const std::size_t columns = form.columns_of(90);
    std::vector<Card> cards;
    for (std::size_t entry = 0; entry < entries.size() && cards.size() < columns; ++entry) {
        if (std::ranges::count(settings.left_out, entry) == 0) {
            cards.push_back(
                {.picture = game.pictures.picture_of(entries[entry].level, entries[entry].preview)});
        }
    }
    form.gallery(cards, columns, 72);
}

} // namespace

std::optional<std::size_t> level_cards(Form& form, const GameServices& game,
                                       std::span<const std::uint16_t> dimmed) {
    game.client().want_previews();
    std::vector<Card> cards;
    for (const LevelListEntry& entry : game.client().room().level_list().entries) {
        const bool is_dimmed = std::ranges::count(dimmed, cards.size()) > 0;
        cards.push_back({entry.level,
                         is_dimmed ? "left out" : mode_title(entry.mode),
                         game.pictures.picture_of(entry.level, entry.preview),
                         {},
                         is_dimmed});
    }
    return form.cards(cards, form.columns_of(130), 132);
}

ScreenPtr match_setup_page(const GameServices& game, const MatchSettings& settings_so_far) {
    game.client().want_previews();
    const auto draft = std::make_shared<MatchSettings>(settings_so_far);
    return make_setup_page("Set up the game", game, draft,
                           [game, draft](Form& form, const Frame& frame, MatchSettings& settings) {
                               const RoomState& room = game.client().room();
                               choose_cup(form, settings.cup);
                               if (form.button("Levels", describe_levels(settings, room.level_list()))) {
                                   frame.screens.open(
                                       make_setup_page("Levels", game, draft, LevelsPage{game}));
                               }
                               show_some_levels(form, game, settings);
                               choose_bots(form, settings, room.match().max_fill_to);
                               if (form.button("Rules", "time, scores, teams, power-ups")) {
                                   frame.screens.open(rules_page(game, draft));
                               }
                               if (room.has_others_than(game.client().own_player_id()) &&
                                   form.button("People", "move or remove")) {
                                   frame.screens.open(people_page(game.client()));
                               }
                           });
}

} // namespace marble::client
