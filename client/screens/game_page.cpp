// The menu over a game, which goes on behind it.
#include "client/screens/pages.h"

namespace marble::client {
namespace {

/// Shows the open vote's buttons, and returns true once a vote has been cast.
bool offer_vote(Form& form, Client& client) {
    const auto vote_state = client.pending_vote();
    if (!vote_state) {
        return false;
    }
    form.heading(client.room().vote_state()->question);
    bool voted = false;
    for (const bool yes : {true, false}) {
        if (form.button(yes ? "Vote yes" : "Vote no")) {
            client.ask(CastVote{*vote_state, yes});
            voted = true;
        }
    }
    return voted;
}

class GamePage : public Page {
public:
    void show(Desk& desk, Ui& ui, Controls& controls, Time /*now*/) override {
        Client& client = *desk.client();
        Form form{ui, state_, "Menu"};
        bool done = form.back("Back to the game");
        done = offer_vote(form, client) || done;
        const auto link = [&](std::string_view label, std::string_view detail,
                              std::shared_ptr<Page> (*page)()) {
            if (form.button(label, detail)) {
                desk.open(page());
            }
        };
        const bool is_private = desk.session->own_server() != nullptr && !desk.session->is_open_to_others();
        link("Next level", is_private ? "" : "call a vote", levels_page);
        link("People", is_private ? "" : "mute, or call a vote to kick", people_page);
        if (client.room().leaderboard()) {
            link("Leaderboard", "the best on this level", leaderboard_page);
        }
        link("Chat", controls.describe(Command::Chat), chat_page);
        if (form.button(client.is_spectating() ? "Play" : "Only watch",
                        client.is_spectating() ? "" : "costs your score, and a wait to come back")) {
            client.ask(Spectate{!client.is_spectating()});
            done = true;
        }
        if (desk.session->is_open_to_others()) {
            link("Invite friends", "", invite_page);
        } else if (!client.invite().empty()) {
            link("Invite friends", "to this private arena", party_page);
        }
        if (form.button("Save the replay", "of the last round; F6")) {
            client.ask(WantReplay{});
            done = true;
        }
        link("Settings", "", settings_page);
        const bool leave = form.button(desk.activity ? "Back to the editor" : "Leave the game",
                                       desk.session->is_open_to_others() ? "ends it for everyone" : "");
        const bool quit = form.button("Quit");
        if (quit) {
            desk.ask_to_quit();
        } else if (leave) {
            desk.leave();
        } else if (done) {
            desk.close_all_pages();
        }
    }
};

} // namespace

std::shared_ptr<Page> game_page() {
    return std::make_shared<GamePage>();
}

} // namespace marble::client
