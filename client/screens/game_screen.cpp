// A game on a server: steers the client, and draws what it knows.
#include "client/screens/game_view.h"
#include "client/screens/screen_factories.h"
#include "client/store/replay_store.h"

#include <fmt/core.h>

namespace marble::client {

namespace {

class GameScreen : public Screen {
public:
    GameScreen(std::shared_ptr<GameSession> session, bool is_play_test, Notices& notices,
               const RenderServices& render)
        : session_(std::move(session)), is_play_test_(is_play_test), notices_(notices), view_(render) {}

    void handle(const InputEvent& event, const Frame& frame) override {
        Client* client = session_->client();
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
        } else if (is_play_test_ && event.pressed_key() == key("F5")) {
            frame.screens.close_scene();
        }
    }

    void run_frame(const Frame& frame) override {
        const LocalInput input = read_controls(session_->connect(frame.now), frame);
        const Client& client = update(input, frame.now);
        const ScreenPtr page = frame.screens.page();
        const Overlays overlays{!page && frame.controls.is_down(Command::Scores),
                                frame.shows_net_graph,
                                page && page->layer() == Layer::Page,
                                page && page->layer() == Layer::ChatLine,
                                session_->kind() == GameSession::Kind::Remote,
                                session_->transport()};
        view_.draw(client, overlays, {input[0], !page && frame.controls.was_pressed(Command::Camera)},
                   frame.now);
        if (session_->opens_private_arena() && !has_shown_invite_ && !client.invite().empty()) {
            has_shown_invite_ = true;
            frame.screens.open(remote_invite_page(client));
            fmt::print(stderr, "Friends join with: {}\n", client.invite());
        }
    }

    void skip_frame(Time now) override { update({}, now); }
    bool idle(Time now) override { return session_->pump(now); }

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
        return input;
    }

    void obey_commands(Client& client, const Frame& frame) {
        for (const Command vote : {Command::VoteYes, Command::VoteNo}) {
            if (const auto number = client.pending_vote(); number && frame.controls.was_pressed(vote)) {
                client.ask(CastVote{*number, vote == Command::VoteYes});
            }
        }
        if (frame.controls.wants_menu()) {
            frame.screens.open(game_menu_page(session_, is_play_test_));
        } else if (frame.controls.was_pressed(Command::Chat)) {
            frame.screens.open(chat_page(client));
        }
    }

    const Client& update(const LocalInput& input, Time now) {
        Client& client = session_->update(input, now, notices_);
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

    std::shared_ptr<GameSession> session_;
    bool is_play_test_;
    Notices& notices_;
    GameView view_;
    bool dash_was_down_ = true;
    bool has_shown_invite_ = false;
};

} // namespace

ScreenPtr game_screen(std::shared_ptr<GameSession> session, bool is_play_test, Notices& notices,
                      const RenderServices& render) {
    return std::make_shared<GameScreen>(std::move(session), is_play_test, notices, render);
}

} // namespace marble::client
