#include "client/screens/game_view.h"

#include "client/hud/messages.h"
#include "client/hud/widgets.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

std::string ping_text(const Connection& connection) {
    const auto ping =
        std::chrono::round<std::chrono::milliseconds>(connection.rtt().estimate().value_or(Time{}));
    return connection.reconnecting() || connection.failure() ? "Offline"
                                                             : fmt::format("Ping {} ms", ping.count());
}

} // namespace

void GameView::draw(const Client& client, const Overlays& overlays,
                    CameraController::CameraInput camera_input, Time now) {
    const ClientWorld* world = client.world();
    if (world != nullptr) {
        draw_game(client, *world, overlays, camera_input, now);
    }
    if (overlays.net_graph) {
        draw_net_graph(services_.canvas, client.history());
    }
    if (overlays.menu) {
        return;
    }
    draw_chat(services_.canvas, client.room(), overlays.chatting,
              services_.canvas.size().y - (overlays.chatting ? 94.F : 48.F), now);
    if (const std::optional<VoteState>& vote_state = client.room().vote_state();
        vote_state && world != nullptr) {
        const std::string how = fmt::format("{}: yes   {}: no", services_.controls.describe(Command::VoteYes),
                                            services_.controls.describe(Command::VoteNo));
        draw_vote(services_.canvas, *vote_state, vote_state->closes_at - world->confirmed().tick,
                  client.pending_vote() ? how : "");
    }
    draw_connection_state(client);
}

void GameView::draw_game(const Client& client, const ClientWorld& world, const Overlays& overlays,
                         CameraController::CameraInput camera_input, Time now) {
    if (world_number_ != client.counters().worlds) {
        world_number_ = client.counters().worlds;
        presenter_.emplace(services_, world.setup(), now);
    }
    const MarblePoses poses = client.poses();
    const auto skins = client.room().skins();
    FrameView frame{world.setup(), world.shown(), poses, skins, world.own_slots()};
    if (!client.connection().failure()) { // The game is no longer updated then, and its events would repeat.
        frame.events = world.events();
        frame.confirmed_events = world.confirmed_events();
    }

    const bool is_running = !client.connection().failure() && !client.connection().reconnecting();
    const HudContext context = presenter_->draw(
        frame, world.confirmed(), client.room(),
        {camera_input, true, is_running, overlays.net_graph ? &world.confirmed() : nullptr}, now);
    const bool whole = presenter_->shows_whole_map();
    if (!overlays.menu) {
        presenter_->hud.draw(context, whole, overlays.scoreboard,
                             overlays.ping ? ping_text(client.connection()) : "");
    }
    if (!overlays.menu && !overlays.chatting && world.confirmed().phase != Phase::Results) {
        draw_hints(services_.canvas, hints(client, frame, whole));
    }
}

std::vector<std::string> GameView::hints(const Client& client, const FrameView& frame,
                                         bool map_shown_whole) const {
    const std::size_t players = frame.own.size();
    const auto key = [&](Command command) { return services_.controls.describe(command); };
    const CameraController& camera_controller = presenter_->camera_controller();
    std::vector<std::string> hints;
    if (frame.round.phase < Phase::Playing) {
        hints.emplace_back(frame.setup.mode->aim);
    }
    if (camera_controller.is_free()) {
        hints.push_back(
            fmt::format("Free camera: steer to move it   \u00b7   {}: follow", key(Command::Camera)));
    } else if (const auto subject = camera_controller.subject(); subject && !map_shown_whole) {
        hints.push_back(fmt::format("Following {}   \u00b7   Left, right: another   \u00b7   {}: free camera",
                                    subject == frame.round.ball() ? "the ball" : client.seat(*subject).name,
                                    key(Command::Camera)));
    }
    for (std::size_t player = 0; player < players; ++player) {
        const SeatInfo& seat = client.seat(frame.own[player]);
        const std::string who = players > 1 ? seat.name + ": " : "";
        const std::string dash = services_.controls.describe_dash(player, players);
        if (seat.spectating) {
            hints.push_back(fmt::format("{}Watching. Press {} to play", who, dash));
        } else if (frame.poses[frame.own[player]].state == MarbleState::Out) {
            hints.push_back(who + "Out of this bout");
        } else if (frame.round.phase == Phase::Playing && !frame.round.in_use(frame.own[player])) {
            hints.push_back(who + "Waiting to come into play");
        } else if (frame.round.phase < Phase::Playing) {
            hints.push_back(fmt::format("{}steer with {}, dash with {}{}", players > 1 ? who : "You ",
                                        services_.controls.describe_steering(player, players), dash,
                                        players > 1 ? "" : ". Esc: menu"));
        }
    }
    return hints;
}

void GameView::draw_connection_state(const Client& client) {
    const Connection& connection = client.connection();
    const std::optional<Download> download = client.download();
    if (const std::optional<Error>& failure = connection.failure()) {
        draw_notice(services_.canvas, connection.joined() ? "Disconnected" : "Cannot join", failure->message);
    } else if (connection.reconnecting()) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(seat_kept_for - connection.silence());
        draw_notice(services_.canvas, "Reconnecting\u2026",
                    fmt::format("Your place at {} is kept for {} s more.", connection.config().server_name,
                                left.count()));
    } else if (download) {
        draw_notice(services_.canvas, "Fetching the level", download->level_name, download->progress);
    } else if (client.counters().worlds == 0) {
        draw_notice(services_.canvas, "Marble Arena",
                    "Connecting to " + connection.config().server_name + "\u2026");
    }
}

} // namespace marble::client
