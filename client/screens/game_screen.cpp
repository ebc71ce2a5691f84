// A game on a server: steers the client, and draws what it knows.
#include "client/screens/game_view.h"
#include "client/screens/screen_factories.h"
#include "client/store/replay_store.h"

#include <fmt/core.h>

namespace marble::client {

namespace {

class GameScreen : public Screen {
public:
    GameScreen(GameServices game, Notices& notices, const RenderServices& render)
        : game_(std::move(game)), notices_(notices), render_(render), view_(render) {}

    void handle(const InputEvent& event, const Frame& frame) override {
        Client* client = game_.session->client();
        if (client == nullptr) {
            return;
        }
        const bool is_sign_of_life = event.is_press() || event.kind == InputEvent::Text ||
                                     event.kind == InputEvent::MouseMove || event.kind == InputEvent::Wheel;
        // While several play, one's keys say nothing of the others. A page holds them all up, though.
        if (is_sign_of_life && (frame.screens.page() || client->own_slots().size() == 1)) {
            client->note_activity();
        }
        if (event.pressed_key() == key("F6")) {
            client->ask(WantReplay{});
        } else if (game_.is_play_test && event.pressed_key() == key("F5")) {
            frame.screens.close_scene();
        }
    }

    void run_frame(const Frame& frame) override {
        const LocalInput input = read_controls(game_.session->connect(frame.now), frame);
        const ScreenPtr page = frame.screens.page();
        Client& client =
            update(input, (page && page->layer() == Layer::Page) || !frame.controls.has_focus(), frame.now);
        std::vector<MatchAction> actions = match_actions(game_, frame.controls);
        std::erase_if(actions, std::mem_fn(&MatchAction::is_only_in_menu));
        std::vector<HudButton> buttons;
        std::ranges::transform(actions, std::back_inserter(buttons), &MatchAction::button);
        const Overlays overlays{!page && frame.controls.is_down(Command::Scores),
                                frame.shows_net_graph,
                                page && page->layer() == Layer::Page,
                                page && page->layer() == Layer::ChatLine,
                                game_.session->kind() == GameSession::Kind::Remote,
                                game_.session->transport(),
                                buttons,
                                page ? nullptr : &match_controls_,
                                match_controls_.follow_stage(client, frame.now),
                                !game_.launcher.is_on_tour()};
        const ClickTargets targets = view_.draw(
            client, overlays, {input[0], !page && frame.controls.was_pressed(Command::Camera)}, frame.now);
        if (const std::optional<Vec2> click = frame.controls.click();
            click && !page && !client.own_slots().empty()) {
            if (obey_click(render_.locate(*click), targets, actions, frame)) {
                frame.controls.mouse().release_all();
            }
        }
        if (game_.session->opens_private_arena() && !has_shown_invite_ && !client.invite().empty()) {
            has_shown_invite_ = true;
            frame.screens.open(remote_invite_page(client));
            fmt::print(stderr, "Friends join with: {}\n", client.invite());
        }
    }

    void skip_frame(Time now) override { update({}, true, now); }
    bool idle(Time now) override { return game_.session->pump(now); }

private:
    /// Obeys the commands, and returns the steering. With a page up, the keys are the page's, and the marbles
    /// are left to roll.
    LocalInput read_controls(Client& client, const Frame& frame) {
        if (!frame.screens.page()) {
            obey_commands(client, frame);
        }
        if (frame.screens.page()) {
            dash_was_down_ = true;
            return {};
        }
        const LocalInput input = frame.controls.steering(client.connection().config().names.size());
        for (std::size_t player = 0; !dash_was_down_ && player < client.own_slots().size(); ++player) {
            if (input[player].button && client.seat(client.own_slots()[player]).spectating) {
                client.ask(Spectate{false});
            }
        }
        dash_was_down_ = std::ranges::any_of(input, &Input::button);
        match_controls_.update(client, frame.controls, input, frame.now);
        return input;
    }

    void obey_commands(Client& client, const Frame& frame) {
        for (const Command vote : {Command::VoteYes, Command::VoteNo}) {
            if (const auto number = client.pending_vote(); number && frame.controls.was_pressed(vote)) {
                client.ask(CastVote{*number, vote == Command::VoteYes});
            }
        }
        if (frame.controls.wants_menu()) {
            frame.screens.open(game_menu_page(game_));
        } else if (frame.controls.was_pressed(Command::Chat)) {
            frame.screens.open(chat_page(client));
        }
    }

    /// Returns false if nothing is there to click.
    bool obey_click(Vec2 at, const ClickTargets& targets, std::span<const MatchAction> actions,
                    const Frame& frame) {
        const auto hit = [&](const std::vector<Rect>& boxes) {
            return static_cast<std::size_t>(
                std::ranges::find_if(boxes, [&](Rect box) { return box.contains(at); }) - boxes.begin());
        };
        Client& client = game_.client();
        if (const std::size_t button = hit(targets.buttons); button < targets.buttons.size()) {
            if (actions[button].ask) {
                actions[button].ask();
            } else {
                frame.screens.open(actions[button].make_page());
            }
            return true;
        }
        if (const std::size_t choice = hit(targets.ballot); choice < targets.ballot.size()) {
            MatchControls::pick_level(client, choice);
            return true;
        }
        // A thumb on a pad is only steering.
        const LobbyPad* pad = targets.lobby && !frame.controls.touch().is_in_use()
                                  ? find_lobby_pad(render_.canvas, *targets.lobby, at)
                                  : nullptr;
        if (pad != nullptr) {
            choose_pad(client, client.own_slots().front(), *pad);
        }
        return pad != nullptr;
    }

    Client& update(const LocalInput& input, bool are_players_away, Time now) {
        match_controls_.pause_while(game_.session->connect(now), are_players_away);
        Client& client = game_.session->update(input, now, notices_);
        if (const auto replay = client.take_replay()) {
            if (const auto file = save_replay(*replay)) {
                notices_.inform("Saved, under Replays in the main menu: " + file->stem().string());
            } else {
                notices_.warn("The replay was not saved: " + file.error().message);
            }
        }
        return client;
    }

    static Result<std::filesystem::path> save_replay(ByteView replay) {
        const auto store = ReplayStore::of_user();
        return store ? store->save(replay) : store.error();
    }

    GameServices game_;
    Notices& notices_;
    const RenderServices& render_;
    MatchControls match_controls_;
    GameView view_;
    bool dash_was_down_ = true;
    bool has_shown_invite_ = false;
};

} // namespace

ScreenPtr game_screen(GameServices game, Notices& notices, const RenderServices& render) {
    return std::make_shared<GameScreen>(std::move(game), notices, render);
}

} // namespace marble::client
