// The pages about the people in a game: who plays at this screen, their marbles, and the others.
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/tour_store.h"

#include <fmt/ranges.h>

namespace marble::client {
namespace {

/// Adds the row that chooses a side for a marble of that skin, and returns the side that is chosen now.
std::optional<Team> side_row(Form& form, std::string_view label, Skin skin, std::optional<Team> team) {
    const auto card_for = [&](Team side) {
        return Card{std::string{team_name(side)}, "", {}, {{team_colour(side), skin.pattern}}};
    };
    const std::array cards{card_for(Team::Orange), Card{"Either", "", {}, {skin}}, card_for(Team::Blue)};
    constexpr std::array<std::optional<Team>, 3> sides{Team::Orange, std::nullopt, Team::Blue};
    return sides[form.choice(label, cards,
                             static_cast<std::size_t>(std::ranges::find(sides, team) - sides.begin()), 76)];
}

/// The `person` is a copy, so that it goes on meaning the same one when seats change hands.
ScreenPtr person_page(Client& client, const SeatInfo& person) {
    return make_page("People", [&client, person](Form& form, const Frame& frame) {
        form.heading(person.name);
        const bool muted = client.room().is_muted(person.player_id);
        if (form.button(muted ? "Unmute" : "Mute", "their chat and emotes, for you alone")) {
            client.set_muted(person.player_id, !muted);
        }
        for (Slot slot = 0; slot < max_players && client.is_owner(); ++slot) {
            const SeatInfo& seat = client.seat(slot);
            if (seat.player_id != person.player_id) {
                continue;
            }
            if (const auto team = side_row(form, seat.name + "'s side", seat.skin, seat.team);
                team != seat.team) {
                client.ask(ChooseTeam{slot, team});
            }
        }
        const bool kicks = form.button(client.is_owner() ? "Remove from the game" : "Call a vote to kick",
                                       "for five minutes");
        if (form.back()) {
            frame.screens.close_page();
        } else if (kicks) {
            client.ask(client.is_owner() ? Request{RemovePlayer{person.player_id}}
                                         : ProposeKick{person.player_id});
            frame.screens.close_pages();
        }
    });
}

std::string describe_person(const Client& client, const SeatInfo& seat) {
    std::vector<std::string_view> words;
    for (const auto& [applies, word] :
         {std::pair<bool, std::string_view>{seat.player_id == client.room().match().owner, "in charge"},
          {seat.team.has_value(), team_name(seat.team.value_or(Team::Orange))},
          {seat.ready, "ready"},
          {seat.spectating, "watching"},
          {client.room().is_muted(seat.player_id), "muted"}}) {
        if (applies) {
            words.push_back(word);
        }
    }
    return fmt::format("{}", fmt::join(words, ", "));
}

struct MarblePage {
    void operator()(Form& form, const Frame& frame) {
        if (client.room().match().stage != Stage::Lobby || player >= client.own_slots().size()) {
            frame.screens.close_pages();
            return;
        }
        if (client.own_slots().size() > 1) {
            const std::size_t before = player;
            cycle(player, form.stepper("For", client.seat(client.own_slots()[player]).name),
                  client.own_slots().size());
            if (player != before) {
                shown.reset();
            }
        }
        const Slot slot = client.own_slots()[player];
        const SeatInfo before = shown.value_or(client.seat(slot));
        shown = before;
        form.skin(shown->skin, patterns);
        shown->team = side_row(form, "Side, in rounds with teams", shown->skin, shown->team);
        if (shown->skin != before.skin && !is_taken(shown->skin, slot)) {
            client.ask(ChooseSkin{slot, shown->skin});
        }
        if (shown->team != before.team) {
            client.ask(ChooseTeam{slot, shown->team});
        }
        if (form.back("Done")) {
            frame.screens.close_page();
        }
        if (is_taken(shown->skin, slot)) {
            form.note("Someone else has that marble. Change its colour or its pattern.", rgb::warning);
        }
    }

    bool is_taken(Skin skin, Slot own) const {
        for (Slot slot = 0; slot < max_players; ++slot) {
            if (slot != own && !client.seat(slot).name.empty() && client.seat(slot).skin == skin) {
                return true;
            }
        }
        return false;
    }

    Client& client;
    std::size_t player = 0;
    /// The choices are kept here, so that they show without waiting for the server.
    std::optional<SeatInfo> shown{};
    std::uint8_t patterns = unlocked_patterns();
};

/// Names the players at this screen from number `first` up to, but not including, `end`.
ScreenPtr names_page(Launcher& launcher, std::size_t first, std::size_t end) {
    return make_page("Names", [&launcher, first, end](Form& form, const Frame& frame) {
        bool goes_on = false;
        for (std::size_t player = first; player < end; ++player) {
            std::string name = launcher.player(player).name;
            goes_on = form.text(fmt::format("Player {}", player + 1), name,
                                {.max_characters = max_name_characters}) ||
                      goes_on;
            if (name != launcher.player(player).name) {
                launcher.rename(player, name);
            }
        }
        if (form.back("Done")) {
            frame.screens.close_page();
        } else if (goes_on) {
            form.set_focus(form.focus() + 1);
        }
    });
}

struct PlayersPage {
    void operator()(Form& form, const Frame& frame) {
        const Controls& controls = frame.controls;
        const std::shared_ptr<GameSession> session = launcher.session();
        const Client* client = session ? session->client() : nullptr;
        if (client != nullptr && client->room().match().stage != Stage::Lobby) {
            frame.screens.close_pages();
            return;
        }
        if (is_new && (client != nullptr || launcher.players() > 1)) {
            devices = controls.devices_in_use(launcher.players());
        }
        is_new = false;
        if (devices.empty() && controls.touch().is_in_use()) {
            devices.push_back({Device::Kind::Touch});
        }
        if (const std::optional<Device> pressed = controls.new_dash()) {
            form.ignore_input(); // A dash button may be one that chooses in menus.
            if (std::ranges::count(devices, *pressed) == 0 && devices.size() < launcher.most_players()) {
                devices.push_back(*pressed);
            }
        }
        form.note(fmt::format("Each player presses a button of their own: {} on a gamepad, or {}, {}, {} or "
                              "{} on the keyboard.",
                              controls.describe(PadAction::Dash), controls.describe(0, Action::Dash),
                              controls.describe(1, Action::Dash), controls.describe(2, Action::Dash),
                              controls.describe(3, Action::Dash)),
                  rgb::text);
        show_players(form, controls);
        if (!form.back(devices.empty() ? "Back" : "That is everyone")) {
            if (!devices.empty() && form.button("Start over", "everyone presses again")) {
                devices.clear();
            }
            const std::size_t seated = client != nullptr ? client->own_slots().size() : 0;
            if (devices.size() > seated && form.button("Names")) {
                frame.screens.open(names_page(launcher, seated, devices.size()));
            }
            form.note("Then press Enter, or Start on a gamepad.");
            return;
        }
        frame.screens.close_page();
        if (!devices.empty()) {
            frame.controls.assign(devices);
            launcher.set_players(devices.size());
            if (then) {
                then();
            }
        }
    }

    void show_players(Form& form, const Controls& controls) const {
        std::vector<Card> cards;
        for (std::size_t player = 0; player < launcher.most_players(); ++player) {
            const PlayerSettings settings = launcher.player(player);
            const bool has_joined = player < devices.size();
            cards.push_back({has_joined ? settings.name : "Free",
                             has_joined ? controls.describe(devices[player]) : "press to join",
                             {},
                             {settings.skin},
                             !has_joined});
        }
        form.gallery(cards, form.columns_of(130) < max_players_per_client ? 2 : max_players_per_client, 120);
    }

    Launcher& launcher;
    std::function<void()> then;
    std::vector<Device> devices{};
    bool is_new = true;
};

} // namespace

ScreenPtr people_page(Client& client) {
    return make_page("People", [&client](Form& form, const Frame& frame) {
        std::set<PlayerId> listed{no_player, client.own_player_id()};
        for (Slot slot = 0; slot < max_players; ++slot) {
            const SeatInfo& seat = client.seat(slot);
            if (!listed.contains(seat.player_id) && form.button(seat.name, describe_person(client, seat))) {
                frame.screens.open(person_page(client, seat));
            }
            listed.insert(seat.player_id);
        }
        if (listed.size() <= 2) {
            form.note("There are no other people here.");
        }
        if (form.back()) {
            frame.screens.close_page();
        }
    });
}

ScreenPtr marble_page(Client& client) {
    return make_page("Your marble", MarblePage{client});
}

ScreenPtr players_page(Launcher& launcher, std::function<void()> then) {
    return make_page("Who is playing?", PlayersPage{launcher, std::move(then)});
}

void players_row(Form& form, const Frame& frame, Launcher& launcher) {
    if (form.button("Players at this screen", std::to_string(launcher.players()))) {
        frame.screens.open(players_page(launcher));
    }
}

} // namespace marble::client
