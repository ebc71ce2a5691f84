// The menu over a game, which goes on behind it.
#include "client/screens/pages.h"

namespace marble {
namespace {

/// True once a vote has been cast.
bool offer_ballot(Form& form, Client& client) {
    const auto poll = client.open_ballot();
    if (!poll) {
        return false;
    }
    form.heading(client.company().poll()->question);
    bool voted = false;
    for (const bool yes : {true, false}) {
        if (form.button(yes ? "Vote yes" : "Vote no")) {
            client.ask(Ballot{*poll, yes});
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
        done = offer_ballot(form, client) || done;
        const auto link = [&](std::string_view label, std::string_view detail,
                              std::shared_ptr<Page> (*page)()) {
            if (form.button(label, detail)) {
                desk.open(page());
            }
        };
        const bool is_private = desk.visit->own_server() != nullptr && !desk.visit->is_open_to_others();
        link("Next level", is_private ? "" : "call a vote", levels_page);
        link("People", is_private ? "" : "mute, or call a vote to kick", people_page);
        if (client.company().leaderboard()) {
            link("Leaderboard", "the best on this level", leaderboard_page);
        }
        link("Chat", controls.describe(Command::Chat), chat_page);
        if (form.button(client.is_watching() ? "Play" : "Only watch",
                        client.is_watching() ? "" : "costs your score, and a wait to come back")) {
            client.ask(Watch{!client.is_watching()});
            done = true;
        }
        if (desk.visit->is_open_to_others()) {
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
                                       desk.visit->is_open_to_others() ? "ends it for everyone" : "");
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

} // namespace marble
