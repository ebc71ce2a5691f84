#include "client/screens/match_actions.h"

#include "client/platform/browser.h"
#include "client/screens/match_controls.h"
#include "client/screens/screen_factories.h"

namespace marble::client {
namespace {

using Control = ControlMatch::Action;

MatchAction control_action(Client& client, HudButton button, Control action, bool is_only_in_menu) {
    return {std::move(button),
            [&client, action] { client.control_match(action); },
            {},
            is_only_in_menu,
            action == Control::Pause || action == Control::Resume};
}

MatchAction ready_action(Client& client, const char* label, const std::string& key) {
    const bool is_ready = is_party_ready(client);
    return {{is_ready ? "Cancel" : label, key, !is_ready},
            [&client, is_ready] { set_party_ready(client, !is_ready); }};
}

void add_invite(const GameServices& game, bool is_only_in_menu, std::vector<MatchAction>& actions) {
    const auto make_page = [game] {
        if constexpr (!is_browser) {
            if (game.session->kind() == GameSession::Kind::Hosted) {
                return invite_page(game.session);
            }
        }
        return remote_invite_page(game.client());
    };
    if (game.session->kind() == GameSession::Kind::Hosted || !game.client().invite().empty()) {
        actions.push_back({{"Invite friends"}, {}, make_page, is_only_in_menu});
    }
}

void add_lobby_actions(const GameServices& game, const std::string& enter,
                       std::vector<MatchAction>& actions) {
    Client& client = game.client();
    if (client.is_spectating()) {
        actions.push_back({{"Join in", "", true}, [&client] { client.ask(Spectate{false}); }});
    } else {
        actions.push_back(ready_action(client, "Ready", enter));
    }
    if (client.is_owner()) {
        actions.push_back({{"Set up the game"}, {}, [game] {
                               return match_setup_page(game, game.client().room().match().settings);
                           }});
    }
    actions.push_back({{"Marble and side"}, {}, [game] { return marble_page(game.client()); }});
    actions.push_back({{"Add players here"}, {}, [game] { return players_page(game.launcher); }});
    add_invite(game, false, actions);
    if (client.is_owner() && client.room().has_others_than(client.own_player_id())) {
        actions.push_back(control_action(client, {"Start now"}, Control::Proceed, false));
    }
}

/// Adds what the owner can do outside the lobby.
void add_owner_actions(Client& client, const std::string& pause_key, std::vector<MatchAction>& actions) {
    const MatchState& match = client.room().match();
    const bool is_round = match.stage == Stage::Round;
    const bool has_others = client.room().has_others_than(client.own_player_id());
    if (match.paused) {
        actions.push_back(control_action(client, {"Resume", pause_key, is_round}, Control::Resume, false));
    } else if (match.stage != Stage::Podium && (has_others || !is_round)) {
        actions.push_back(
            control_action(client, {is_round ? "Pause" : "Hold", pause_key}, Control::Pause, is_round));
    }
    if (!is_round && has_others) {
        actions.push_back(control_action(client,
                                         {match.stage == Stage::Podium ? "Rematch now" : "Skip for all"},
                                         Control::Proceed, false));
    }
    if (is_round) {
        actions.push_back(control_action(client, {"Restart the round"}, Control::RestartRound, true));
    }
    const bool is_podium = match.stage == Stage::Podium;
    actions.push_back(control_action(
        client, {is_podium || !match.cup ? "Go to the lobby" : "End the cup, and go to the lobby"},
        Control::ReturnToLobby, !is_podium));
}

} // namespace

std::vector<MatchAction> match_actions(const GameServices& game, const Controls& controls) {
    Client& client = game.client();
    const Stage stage = client.room().match().stage;
    const bool has_keys = !controls.touch().is_in_use();
    const std::string enter = has_keys ? "Enter" : "";
    std::vector<MatchAction> actions;
    if (client.own_slots().empty() || game.launcher.is_on_tour()) {
        return actions;
    }
    if (stage == Stage::Lobby) {
        add_lobby_actions(game, enter, actions);
        return actions;
    }
    if (stage != Stage::Round && !client.is_spectating()) {
        actions.push_back(ready_action(client, stage == Stage::Podium ? "Rematch" : "Go on", enter));
    }
    if (client.is_owner() && !game.is_play_test) {
        add_owner_actions(client, has_keys ? controls.describe(Command::Pause) : "", actions);
    }
    add_invite(game, true, actions);
    return actions;
}

} // namespace marble::client
