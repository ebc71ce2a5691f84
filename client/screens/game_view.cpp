#include "client/screens/game_view.h"

#include "client/hud/messages.h"
#include "client/hud/widgets.h"
#include "client/screens/match_view.h"
#include "client/ui/touch_overlay.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

void draw_ping(Canvas& canvas, const Connection& connection) {
    const auto ping =
        std::chrono::round<std::chrono::milliseconds>(connection.rtt().estimate().value_or(Time{}));
    const bool is_offline = connection.reconnecting() || connection.failure();
    // On a narrow screen the hints take the whole width of the bottom.
    canvas.text(is_offline ? "Offline" : fmt::format("Ping {} ms", ping.count()),
                {canvas.size().x - 12, canvas.is_narrow() ? 72 : canvas.size().y - 16},
                {13, colour(rgb::quiet_text), Align::Right, true});
}

/// Draws the emotes that the players here have stepped to, and that are not sent yet.
void draw_pending_emotes(const HudContext& context, const MatchControls& choosing) {
    for (std::size_t player = 0; player < context.frame.own.size(); ++player) {
        if (const auto emote = choosing.pending_emote(player);
            emote && context.frame.round.in_use(context.frame.own[player])) {
            draw_bubble(context.canvas, emote_words[static_cast<std::size_t>(*emote)],
                        context.above_name(context.frame.own[player],
                                           context.panes.empty() ? context.view : context.panes[player].view),
                        0.7F);
        }
    }
}

} // namespace

ClickTargets GameView::draw(const Client& client, const Overlays& overlays,
                            CameraController::CameraInput camera_input, Time now) {
    const ClientWorld* world = client.world();
    ClickTargets targets =
        world != nullptr ? draw_game(client, *world, overlays, camera_input, now) : ClickTargets{};
    if (overlays.net_graph) {
        draw_net_graph(services_.canvas, client.history(), overlays.transport);
    }
    if (overlays.menu) {
        return {};
    }
    const TouchControls& touch = services_.controls.touch();
    const bool shows_table =
        overlays.scoreboard || (world != nullptr && world->confirmed().phase == Phase::Results);
    float chat_bottom = services_.canvas.size().y - (overlays.chatting ? 94.F : 48.F);
    if (touch.is_in_use()) {
        chat_bottom = shows_table ? services_.canvas.size().y - 50 : touch.stick_rest().y - 70;
    }
    draw_chat(services_.canvas, client.room(), overlays.chatting, chat_bottom, now);
    if (world != nullptr) {
        draw_open_vote(client, world->confirmed().tick);
    }
    if (world != nullptr && !shows_table) {
        draw_touch_controls(services_.canvas, touch, {TouchButton::Dash});
    }
    draw_touch_controls(services_.canvas, touch,
                        {TouchButton::Menu, TouchButton::Scores, TouchButton::Chat, TouchButton::Emote});
    if (world != nullptr && !overlays.chatting) {
        targets.buttons = draw_buttons(services_.canvas, overlays.buttons);
    }
    draw_connection_state(client);
    return targets;
}

void GameView::draw_open_vote(const Client& client, Tick tick) {
    const std::optional<VoteState>& vote_state = client.room().vote_state();
    if (!vote_state) {
        return;
    }
    const Controls& controls = services_.controls;
    const bool is_touched = controls.touch().is_in_use();
    const Rect last_button = controls.touch().box_of(TouchButton::Emote);
    const std::string how = is_touched ? "vote in the menu"
                                       : fmt::format("{}: yes   {}: no", controls.describe(Command::VoteYes),
                                                     controls.describe(Command::VoteNo));
    Vec2 corner{8, 62};
    if (is_touched) {
        corner = services_.canvas.is_narrow() ? Vec2{last_button.left + last_button.width + 6, 84}
                                              : Vec2{8, last_button.top + last_button.height + 6};
    }
    draw_vote(services_.canvas, *vote_state, vote_state->closes_at - tick, client.pending_vote() ? how : "",
              corner);
}

ClickTargets GameView::draw_game(const Client& client, const ClientWorld& world, const Overlays& overlays,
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

    const bool is_running = !client.connection().failure() && !client.connection().reconnecting() &&
                            frame.round.paused_for == Ticks{};
    RoundPresenter::Options options{camera_input, true, is_running,
                                    overlays.net_graph ? &world.confirmed() : nullptr};
    ClickTargets targets;
    if (world.setup().is_lobby()) {
        options.decorate_floor = [&](const View& view) {
            targets.lobby = view;
            draw_lobby_pads(services_.canvas, view, frame,
                            overlays.choosing != nullptr ? overlays.choosing->pad_timers()
                                                         : std::span<const PadTimer>{},
                            now);
        };
    }
    HudContext context = presenter_->draw(frame, world.confirmed(), client.room(), options, now);
    if (overlays.menu) {
        return {};
    }
    context.shows_pings = overlays.ping || client.room().has_others_than(client.own_player_id());
    if (overlays.ping) {
        draw_ping(services_.canvas, client.connection());
    }
    targets.ballot = draw_stage(client, context, *presenter_, services_, overlays);
    if (overlays.choosing != nullptr) {
        draw_pending_emotes(context, *overlays.choosing);
    }
    if (!overlays.chatting && overlays.buttons.empty() && world.confirmed().phase != Phase::Results) {
        draw_hints(services_.canvas, hints(client, frame, presenter_->shows_whole_map()));
    }
    return targets;
}

std::vector<std::string> GameView::hints(const Client& client, const FrameView& frame,
                                         bool map_shown_whole) const {
    const std::size_t players = frame.own.size();
    const auto key = [&](Command command) { return services_.controls.describe(command); };
    const bool is_touched = services_.controls.touch().is_in_use();
    const CameraController& camera_controller = presenter_->camera_controller();
    std::vector<std::string> hints;
    if (frame.round.phase < Phase::Playing && !frame.setup.is_lobby()) {
        hints.push_back(fmt::format("{}{}", frame.setup.mode->aim,
                                    frame.setup.rules.kick ? ". Next to the ball, your dash is a kick" : ""));
        if (frame.setup.score_limit() > 0) {
            hints.push_back(fmt::format("The first to {} wins", frame.setup.score_limit()));
        }
    }
    if (camera_controller.is_free()) {
        hints.push_back(
            fmt::format("Free camera: steer to move it   \u00b7   {}: follow", key(Command::Camera)));
    } else if (const auto subject = camera_controller.subject(); subject && !map_shown_whole) {
        hints.push_back(
            fmt::format("Following {}   \u00b7   Left, right: another{}",
                        subject == frame.round.ball() ? "the ball" : client.seat(*subject).name,
                        is_touched ? "" : fmt::format("   \u00b7   {}: free camera", key(Command::Camera))));
    }
    for (std::size_t player = 0; player < players; ++player) {
        if (std::string hint = hint_for(player, client, frame); !hint.empty()) {
            hints.push_back(std::move(hint));
        }
    }
    return hints;
}

std::string GameView::hint_for(std::size_t player, const Client& client, const FrameView& frame) const {
    const std::size_t players = frame.own.size();
    const Slot slot = frame.own[player];
    const SeatInfo& seat = client.seat(slot);
    const std::string who = players > 1 ? seat.name + ": " : "";
    const std::string dash = services_.controls.describe_dash(player, players);
    if (seat.spectating) {
        return fmt::format("{}Watching. Press {} to play", who, dash);
    }
    if (frame.poses[slot].hovering) {
        return fmt::format("{}Out of this bout. Hover over a marble, and slow it with {}", who, dash);
    }
    if (frame.poses[slot].state == MarbleState::Out) {
        return who + "Out of this bout";
    }
    if (frame.round.phase == Phase::Playing && !frame.round.in_use(slot)) {
        return who + "Waiting to come into play";
    }
    if (frame.round.phase >= Phase::Playing) {
        return "";
    }
    const Controls& controls = services_.controls;
    const std::string emote =
        controls.touch().is_in_use() ? "" : ", emote with " + controls.describe_emote(player, players);
    return fmt::format("{}steer with {}, dash with {}{}{}", players > 1 ? who : "You ",
                       controls.describe_steering(player, players), dash, emote,
                       players > 1 || controls.touch().is_in_use() ? "" : ". Esc: menu");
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
