// The pages over a game, which goes on behind them. They steer it by requests alone, whoever's server it is.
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

ScreenPtr next_level_page(Client& client) {
    return make_page("Next level", [&client](Form& form, const Frame& frame) {
        form.note("With others here it is put to the vote. Alone, you go there at once.");
        const std::vector<LevelListEntry>& entries = client.room().level_list().entries;
        bool chosen = false;
        for (const Mode& mode : all_modes()) {
            for (std::size_t entry = 0; entry < entries.size(); ++entry) {
                if (entries[entry].mode == mode.name && form.button(entries[entry].level, mode.title)) {
                    client.ask(ProposeLevel{entry});
                    chosen = true;
                }
            }
        }
        if (form.back()) {
            frame.screens.close_page();
        } else if (chosen) {
            frame.screens.close_pages();
        }
    });
}

/// The `person` is a copy, so that it goes on meaning the same one when seats change hands.
ScreenPtr person_page(Client& client, const SeatInfo& person) {
    return make_page("People", [&client, person](Form& form, const Frame& frame) {
        form.heading(person.name);
        const bool muted = client.room().is_muted(person.player_id);
        if (form.button(muted ? "Unmute" : "Mute", "their chat, for you alone")) {
            client.set_muted(person.player_id, !muted);
        }
        const bool kicks = form.button("Call a vote to kick", "for five minutes");
        if (form.back()) {
            frame.screens.close_page();
        } else if (kicks) {
            client.ask(ProposeKick{person.player_id});
            frame.screens.close_pages();
        }
    });
}

ScreenPtr people_page(Client& client) {
    return make_page("People", [&client](Form& form, const Frame& frame) {
        std::set<PlayerId> listed{no_player, client.own_player_id()};
        for (Slot slot = 0; slot < max_players; ++slot) {
            const SeatInfo& seat = client.seat(slot);
            if (!listed.contains(seat.player_id) &&
                form.button(seat.name, client.room().is_muted(seat.player_id) ? "muted" : "")) {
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

void link_invite_page(Form& form, const Frame& frame, const std::shared_ptr<GameSession>& session) {
    const Client& client = *session->client();
    if (session->kind() == GameSession::Kind::Hosted) {
        if constexpr (!is_browser) {
            if (form.button("Invite friends")) {
                frame.screens.open(invite_page(session));
            }
        }
    } else if (!client.invite().empty() &&
               form.button("Invite friends", client.arena_code().empty() ? "" : "to this private arena")) {
        frame.screens.open(remote_invite_page(client));
    }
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

/// Shows the rows that lead to the pages about the room.
void link_room_pages(Form& form, const Frame& frame, Client& client, bool is_solo) {
    if (form.button("Next level", is_solo ? "" : "call a vote")) {
        frame.screens.open(next_level_page(client));
    }
    if (form.button("People", is_solo ? "" : "mute, or call a vote to kick")) {
        frame.screens.open(people_page(client));
    }
    if (client.room().leaderboard() && form.button("Leaderboard", "the best on this level")) {
        frame.screens.open(leaderboard_page(client));
    }
    if (form.button("Chat",
                    frame.controls.touch().is_in_use() ? "" : frame.controls.describe(Command::Chat))) {
        frame.screens.open(chat_page(client));
    }
}

} // namespace

ScreenPtr game_menu_page(const std::shared_ptr<GameSession>& session, bool is_play_test) {
    return make_page("Menu", [session, is_play_test](Form& form, const Frame& frame) {
        Client& client = *session->client();
        const bool is_hosted = session->kind() == GameSession::Kind::Hosted;
        bool done = form.back("Back to the game");
        done = offer_vote(form, client) || done;
        link_room_pages(form, frame, client, session->kind() == GameSession::Kind::Solo);
        const bool watches = client.is_spectating();
        if (form.button(watches ? "Play" : "Only watch",
                        watches ? "" : "costs your score, and a wait to come back")) {
            client.ask(Spectate{!watches});
            done = true;
        }
        link_invite_page(form, frame, session);
        if (form.button("Save the replay",
                        frame.controls.touch().is_in_use() ? "of the last round" : "of the last round; F6")) {
            client.ask(WantReplay{});
            done = true;
        }
        if (form.button("Settings")) {
            frame.screens.open(Menu::Settings);
        }
        const bool leaves = form.button(is_play_test ? "Back to the editor" : "Leave the game",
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
            const std::string caption =
                fmt::format("{} {}It stays in the menu.", how, is_private ? "Nobody else can come in. " : "");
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
            if (form.back("To the game")) {
                frame.screens.close_pages();
            }
        });
}

} // namespace marble::client
