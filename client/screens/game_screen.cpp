#include "client/screens/game_screen.h"

#include "client/hud/messages.h"
#include "client/hud/net_graph.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

#include <utility>

namespace marble {
namespace {

std::string ping_text(const Link& link) {
    const auto ping =
        std::chrono::round<std::chrono::milliseconds>(link.round_trip().estimate().value_or(Time{}));
    return link.reconnecting() || link.failure() ? "Offline" : fmt::format("Ping {} ms", ping.count());
}

} // namespace

void GameScreen::draw(const Client& client, const Overlays& overlays, Director::Wishes wishes, Time now) {
    const Game* game = client.game();
    if (game != nullptr) {
        draw_game(client, *game, overlays, wishes, now);
    }
    if (overlays.net_graph) {
        draw_net_graph(props_.canvas, client.history());
    }
    if (overlays.menu) {
        return;
    }
    draw_chat(props_.canvas, client.company(), overlays.chatting,
              props_.canvas.size().y - (overlays.chatting ? 94.F : 48.F), now);
    if (const std::optional<Poll>& poll = client.company().poll(); poll && game != nullptr) {
        const std::string how = fmt::format("{}: yes   {}: no", props_.controls.describe(Command::VoteYes),
                                            props_.controls.describe(Command::VoteNo));
        draw_poll(props_.canvas, *poll, poll->closes_at - game->confirmed().tick,
                  client.open_ballot() ? how : "");
    }
    draw_link(client);
}

void GameScreen::draw_game(const Client& client, const Game& game, const Overlays& overlays,
                           Director::Wishes wishes, Time now) {
    if (std::exchange(game_, client.counters().games) != client.counters().games) {
        show_.emplace(props_, game.setup(), now);
    }
    const Scene scene = client.scene();
    const auto looks = client.company().looks();
    Sight sight{game.setup(), game.shown(), scene, looks, game.own_slots()};
    if (!client.link().failure()) { // The game is no longer updated then, and its events would repeat.
        sight.events = game.events();
        sight.news = game.news();
    }

    const bool is_running = !client.link().failure() && !client.link().reconnecting();
    const Board board =
        show_->draw(sight, game.confirmed(), client.company(),
                    {wishes, true, is_running, overlays.net_graph ? &game.confirmed() : nullptr}, now);
    const bool whole = show_->shows_whole_map();
    if (!overlays.menu) {
        show_->hud.draw(board, whole, overlays.scoreboard, overlays.ping ? ping_text(client.link()) : "");
    }
    if (!overlays.menu && !overlays.chatting && game.confirmed().phase != Phase::Results) {
        draw_hints(props_.canvas, hints(client, sight, whole));
    }
}

std::vector<std::string> GameScreen::hints(const Client& client, const Sight& sight,
                                           bool map_shown_whole) const {
    const std::size_t players = sight.own.size();
    const auto key = [&](Command command) { return props_.controls.describe(command); };
    const Director& director = show_->director();
    std::vector<std::string> hints;
    if (sight.round.phase < Phase::Playing) {
        hints.emplace_back(sight.setup.mode->aim);
    }
    if (director.is_free()) {
        hints.push_back(
            fmt::format("Free camera: steer to move it   \u00b7   {}: follow", key(Command::Camera)));
    } else if (const auto subject = director.subject(); subject && !map_shown_whole) {
        hints.push_back(fmt::format("Following {}   \u00b7   Left, right: another   \u00b7   {}: free camera",
                                    subject == sight.round.ball() ? "the ball" : client.seat(*subject).name,
                                    key(Command::Camera)));
    }
    for (std::size_t player = 0; player < players; ++player) {
        const SeatInfo& seat = client.seat(sight.own[player]);
        const std::string who = players > 1 ? seat.name + ": " : "";
        const std::string dash = props_.controls.describe_dash(player, players);
        if (seat.watching) {
            hints.push_back(fmt::format("{}Watching. Press {} to play", who, dash));
        } else if (sight.scene[sight.own[player]].state == MarbleState::Out) {
            hints.push_back(who + "Out of this bout");
        } else if (sight.round.phase == Phase::Playing && !sight.round.in_use(sight.own[player])) {
            hints.push_back(who + "Waiting to come into play");
        } else if (sight.round.phase < Phase::Playing) {
            hints.push_back(fmt::format("{}steer with {}, dash with {}{}", players > 1 ? who : "You ",
                                        props_.controls.describe_steering(player, players), dash,
                                        players > 1 ? "" : ". Esc: menu"));
        }
    }
    return hints;
}

void GameScreen::draw_link(const Client& client) {
    const Link& link = client.link();
    const std::optional<Download> download = client.download();
    if (const std::optional<Error>& failure = link.failure()) {
        draw_notice(props_.canvas, link.joined() ? "Disconnected" : "Cannot join", failure->message);
    } else if (link.reconnecting()) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(seat_kept_for - link.silence());
        draw_notice(
            props_.canvas, "Reconnecting\u2026",
            fmt::format("Your place at {} is kept for {} s more.", link.config().server_name, left.count()));
    } else if (download) {
        draw_notice(props_.canvas, "Fetching the level", download->level_name, download->progress);
    } else if (client.counters().games == 0) {
        draw_notice(props_.canvas, "Marble Arena", "Connecting to " + link.config().server_name + "\u2026");
    }
}

} // namespace marble
