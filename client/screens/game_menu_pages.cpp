// The pages over a game. They steer it by requests alone, whoever's server it is.
#include "client/hud/match_text.h"
#include "client/platform/browser.h"
#include "client/platform/window.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/net/format_result.h"
#include "common/rules/modes.h"
#include "common/transport/invite.h"

#include <fmt/core.h>

namespace marble::client {

namespace {

/// Shows the open vote's buttons, and returns true once a vote has been cast.
bool offer_vote(Form& form, Client& client) {
    const auto number = client.pending_vote();
    if (!number) {
        return false;
    }
    form.heading(client.room().vote_state()->question);
    bool voted = false;
    for (const bool yes : {true, false}) {
        if (form.button(yes ? "Vote yes" : "Vote no")) {
            client.ask(CastVote{*number, yes});
            voted = true;
        }
    }
    return voted;
}

ScreenPtr next_level_page(const GameServices& game) {
    return make_page("Next level", [game](Form& form, const Frame& frame) {
        form.note("With others here it is put to the vote. Alone, you go there at once.");
        const std::optional<std::size_t> chosen =
            level_cards(form, game, game.client().room().match().settings.left_out);
        if (form.back()) {
            frame.screens.close_page();
        } else if (chosen) {
            game.client().ask(ProposeLevel{*chosen});
            frame.screens.close_pages();
        }
    });
}

std::string describe_arena(const ArenaListEntry& arena, bool has_room) {
    std::string people = "empty";
    if (!has_room) {
        people = "full";
    } else if (arena.people > 0) {
        people = fmt::format("{} {}", arena.people, arena.is_in_lobby ? "in the lobby" : "playing");
    }
    return fmt::format("{}  \u00b7  {}", arena.mode.empty() ? "Mixed modes" : mode_title(arena.mode), people);
}

ScreenPtr leaderboard_page(const Client& client) {
    return make_page("Leaderboard", [&client](Form& form, const Frame& frame) {
        const Leaderboard board = client.room().leaderboard().value_or(Leaderboard{});
        if (const Mode* mode = find_mode(board.mode)) {
            form.heading(
                fmt::format("{}  \u00b7  {}", board.level, mode->has_finish ? "best times" : "most wins"));
        }
        for (std::size_t place = 0; place < board.leaders.size(); ++place) {
            form.fact(fmt::format("{}.  {}", place + 1, board.leaders[place].name),
                      format_result(board.leaders[place]));
        }
        if (board.leaders.empty()) {
            form.note("Nobody has a result on this level yet.");
        }
        if (form.back()) {
            frame.screens.close_page();
        }
    });
}

/// Returns where the invite's address works, if that is not everywhere.
std::string_view limited_reach_of(const std::string& invite) {
    const auto read = parse_invite(invite);
    const std::string host = read ? read->server.host : "";
    if (host == "localhost" || host.starts_with("127.") || host == "::1") {
        return "on this machine";
    }
    const bool is_in_172_16 = host >= "172.16." && host < "172.32." && host.find('.', 4) == 6;
    return is_in_172_16 || host.starts_with("10.") || host.starts_with("192.168.") ? "on this network" : "";
}

/// Shows what can be done about the match, and returns true once the server has been asked for something.
bool offer_match_actions(Form& form, const Frame& frame, const GameServices& game) {
    bool has_asked = false;
    const bool is_alone = !game.client().room().has_others_than(game.client().own_player_id());
    for (const MatchAction& action : match_actions(game, frame.controls)) {
        // Alone, the menu itself is the pause.
        if ((is_alone && action.is_about_pause) || !form.button(action.button.label)) {
            continue;
        }
        if (action.ask) {
            action.ask();
            has_asked = true;
        } else {
            frame.screens.open(action.make_page());
        }
    }
    return has_asked;
}

/// Shows the rows that lead to the pages about the room.
void link_room_pages(Form& form, const Frame& frame, const GameServices& game) {
    Client& client = game.client();
    const MatchState& match = client.room().match();
    const bool has_others = client.room().has_others_than(client.own_player_id());
    if (match.stage != Stage::Lobby && form.button("Next level", has_others ? "call a vote" : "")) {
        frame.screens.open(next_level_page(game));
    }
    if (has_others &&
        form.button("People", client.is_owner() ? "mute, move or remove" : "mute, or call a vote to kick")) {
        frame.screens.open(people_page(client));
    }
    if (match.has_named_arenas && form.button("Arenas", match.arena_name)) {
        frame.screens.open(arenas_page(client));
    }
    if (client.room().leaderboard() && form.button("Leaderboard", "the best on this level")) {
        frame.screens.open(leaderboard_page(client));
    }
    if (game.session->kind() != GameSession::Kind::Solo &&
        form.button("Chat",
                    frame.controls.touch().is_in_use() ? "" : frame.controls.describe(Command::Chat))) {
        frame.screens.open(chat_page(client));
    }
}

/// Returns true once the server has been asked for either.
bool offer_watching_and_replay(Form& form, const Frame& frame, Client& client) {
    const bool is_in_lobby = client.room().match().stage == Stage::Lobby;
    bool has_asked = false;
    const bool watches = client.is_spectating();
    if (form.button(watches ? "Play" : "Only watch",
                    watches || is_in_lobby ? "" : "costs your score, and a wait to come back")) {
        client.ask(Spectate{!watches});
        has_asked = true;
    }
    if (!is_in_lobby &&
        form.button("Save the replay",
                    frame.controls.touch().is_in_use() ? "of the last round" : "of the last round; F6")) {
        client.ask(WantReplay{});
        has_asked = true;
    }
    return has_asked;
}

ScreenPtr stage_menu_page(const GameServices& game) {
    return make_page("Menu", [game](Form& form, const Frame& frame) {
        const bool goes_back = form.back("Back to the game");
        const bool restarts = form.button("Start again");
        if (restarts) {
            game.client().control_match(ControlMatch::Action::RestartRound);
        }
        if (form.button("Settings")) {
            frame.screens.open(Menu::Settings);
        }
        if (form.button("Leave", "to the Tour's map")) {
            frame.screens.close_scene();
            frame.screens.open(Menu::Tour);
        } else if (goes_back || restarts) {
            frame.screens.close_pages();
        }
    });
}

} // namespace

ScreenPtr game_menu_page(const GameServices& game) {
    if (game.launcher.is_on_tour()) {
        return stage_menu_page(game);
    }
    return make_page(
        "Menu", [game, stage = game.client().room().match().stage](Form& form, const Frame& frame) {
            Client& client = game.client();
            // Each stage has other rows, and a press that is meant for one must not land on another.
            if (client.room().match().stage != stage) {
                frame.screens.close_pages();
                return;
            }
            if (client.room().match().paused) {
                form.note("The game is paused.");
            }
            const bool is_hosted = game.session->kind() == GameSession::Kind::Hosted;
            bool done = form.back("Back to the game");
            done = offer_vote(form, client) || done;
            done = offer_match_actions(form, frame, game) || done;
            link_room_pages(form, frame, game);
            done = offer_watching_and_replay(form, frame, client) || done;
            if (game.session->kind() == GameSession::Kind::Remote && client.world() &&
                !client.world()->setup().is_lobby() && form.button("Keep this level", "among your own")) {
                game.keep_level(*client.world()->setup().level);
                done = true;
            }
            if (form.button("Settings")) {
                frame.screens.open(Menu::Settings);
            }
            const bool leaves = form.button(game.is_play_test ? "Back to the editor" : "Leave the game",
                                            is_hosted ? "ends it for everyone" : "");
            if (!is_browser && form.button("Quit")) {
                frame.screens.ask_to_quit();
            } else if (leaves) {
                frame.screens.close_scene();
            } else if (done) {
                frame.screens.close_pages();
            }
        });
}

ScreenPtr arenas_page(Client& client) {
    client.ask(WantArenaList{});
    return make_page("Arenas", [&client](Form& form, const Frame& frame) {
        bool moves = false;
        for (const ArenaListEntry& arena : client.room().arenas().entries) {
            const bool is_here = arena.name == client.room().match().arena_name;
            const bool has_room = arena.free_seats >= client.own_slots().size();
            const std::string state = is_here ? "you are here" : describe_arena(arena, has_room);
            if (form.button(arena.name, state) && !is_here && has_room) {
                client.change_arena({.name = arena.name});
                moves = true;
            }
        }
        if (form.back()) {
            frame.screens.close_page();
        } else if (moves) {
            frame.screens.close_pages();
        }
    });
}

ScreenPtr chat_page(Client& client) {
    const auto rows = [&client, text = std::string{}](Form& form, const Frame& frame) mutable {
        const bool is_touched = frame.controls.touch().is_in_use();
        bool sent = form.text("", text,
                              {.max_characters = max_chat_characters,
                               .hint = is_touched ? "Say something" : "Enter sends, Esc cancels"});
        sent = (is_touched && form.button(text.empty() ? "Back" : "Send")) || sent;
        if (sent && !text.empty()) {
            client.ask(Say{text});
        }
        if (sent || form.wants_back()) {
            frame.screens.close_pages();
        }
    };
    return make_page("Chat", rows, Form::Place::Bottom);
}

ScreenPtr remote_invite_page(const Client& client) {
    const bool is_private = !client.arena_code().empty();
    return make_page(
        is_private ? "Your private arena" : "Invite friends",
        [invite = client.invite(), is_private, copied = false](Form& form, const Frame& frame) mutable {
            const bool is_link = invite.find("://") != std::string::npos;
            const std::string how = is_link ? "Friends scan this or open the link, on any computer or phone."
                                            : "Friends paste this invite under Join, as the address.";
            const std::string caption = fmt::format("{} {}You can find it again in the menu.", how,
                                                    is_private ? "Nobody else can come in. " : "");
            if (is_link) {
                form.qr_code(invite, caption);
            } else {
                form.note(caption);
            }
            form.note(invite, rgb::gold);
            if (form.button(is_link ? "Copy the link" : "Copy the invite", copied ? "copied" : "")) {
                write_clipboard(invite);
                copied = true;
            }
            if (const std::string_view reach = limited_reach_of(invite); !reach.empty()) {
                form.note(fmt::format(
                              "That address works only {}. Give friends elsewhere one that they can reach{}.",
                              reach, is_private ? ", with the same code" : ""),
                          rgb::warning);
            }
            if (form.back("Back to the game")) {
                frame.screens.close_pages();
            }
        });
}

} // namespace marble::client
