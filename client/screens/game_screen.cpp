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
    canvas_.begin();
    if (overlays.net_graph) {
        draw_net_graph(canvas_, client.history());
    }
    if (overlays.menu) {
        return;
    }
    draw_chat(canvas_, client.company(), overlays.chatting,
              canvas_.size().y - (overlays.chatting ? 94.F : 48.F), now);
    if (const std::optional<Poll>& poll = client.company().poll(); poll && game != nullptr) {
        const std::string how = fmt::format("{}: yes   {}: no", name(settings_.key_for(Command::VoteYes)),
                                            name(settings_.key_for(Command::VoteNo)));
        draw_poll(canvas_, *poll, poll->closes_at - game->confirmed().tick, client.open_ballot() ? how : "");
    }
    draw_link(client);
}

void GameScreen::draw_game(const Client& client, const Game& game, const Overlays& overlays,
                           Director::Wishes wishes, Time now) {
    if (!showing_ || showing_->game != client.counters().games) {
        showing_.emplace(Showing{client.counters().games, Hud{game.setup()}, now});
        world_.begin_round();
    }
    const Time elapsed = now - std::exchange(showing_->last_frame, now);
    const Scene scene = client.scene();
    std::array<Look, max_players> looks;
    for (Slot slot = 0; slot < max_players; ++slot) {
        looks[slot] = client.seat(slot).look;
    }
    Sight sight{game.setup(), game.shown(), scene, looks, game.own_slots()};
    if (!client.link().failure()) { // The game is no longer updated then, and its events would repeat.
        sight.events = game.events();
        sight.news = game.news();
    }

    const Shot shot = showing_->director.shoot(sight, wishes, world_.half_view(), elapsed);
    const auto fill_in = [&](std::string text) {
        return fill_in_keys(std::move(text), game.own_slots().size());
    };
    const sf::View view =
        world_.draw(sight, shot,
                    {settings_.screen_shake, fill_in, overlays.net_graph ? &game.confirmed() : nullptr}, now);
    for (const Sound& sound : showing_->soundtrack.sounds(sight, shot.centre)) {
        speaker_.play(sound);
    }
    speaker_.roll(client.link().failure() || client.link().reconnecting() ? Rolling{} : rolling(sight),
                  std::chrono::duration<float>{elapsed}.count());

    const bool whole = Camera::whole(game.setup().map(), world_.half_view()) && !showing_->director.is_free();
    const Board board{canvas_, sight, game.confirmed(), client.company(), view, now};
    showing_->hud.listen(board);
    if (!overlays.menu) {
        showing_->hud.draw(board, whole, overlays.scoreboard, ping_text(client.link()));
    }
    if (!overlays.menu && !overlays.chatting && game.confirmed().phase != Phase::Results) {
        draw_hints(canvas_, hints(client, sight, whole));
    }
}

std::vector<std::string> GameScreen::hints(const Client& client, const Sight& sight,
                                           bool map_shown_whole) const {
    const std::size_t players = sight.own.size();
    const auto key = [&](Command command) { return name(settings_.key_for(command)); };
    const Director& director = showing_->director;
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
        const std::string dash = describe_dash(settings_, player, players);
        if (seat.watching) {
            hints.push_back(fmt::format("{}Watching. Press {} to play", who, dash));
        } else if (sight.scene[sight.own[player]].state == MarbleState::Out) {
            hints.push_back(who + "Out of this bout");
        } else if (sight.round.phase < Phase::Playing) {
            hints.push_back(fmt::format("{}steer with {}, dash with {}{}", players > 1 ? who : "You ",
                                        describe_steering(settings_, player, players), dash,
                                        players > 1 ? "" : ". Esc: menu"));
        }
    }
    return hints;
}

std::string GameScreen::fill_in_keys(std::string text, std::size_t players) const {
    const std::array<std::pair<std::string_view, std::string>, 2> fillings{
        {{"{steer}", players > 1 ? "your keys or stick" : describe_steering(settings_, 0, 1)},
         {"{dash}", players > 1 ? "your dash button" : describe_dash(settings_, 0, 1)}}};
    for (const auto& [mark, keys] : fillings) {
        for (std::size_t at = text.find(mark); at != std::string::npos;
             at = text.find(mark, at + keys.size())) {
            text.replace(at, mark.size(), keys);
        }
    }
    return text;
}

void GameScreen::draw_link(const Client& client) {
    const Link& link = client.link();
    const std::optional<Download> download = client.download();
    if (const std::optional<Error>& failure = link.failure()) {
        draw_notice(canvas_, link.joined() ? "Disconnected" : "Cannot join", failure->message);
    } else if (link.reconnecting()) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(seat_kept_for - link.silence());
        draw_notice(
            canvas_, "Reconnecting\u2026",
            fmt::format("Your place at {} is kept for {} s more.", link.config().server_name, left.count()));
    } else if (download) {
        draw_notice(canvas_, "Fetching the level", download->level_name, download->progress);
    } else if (client.counters().games == 0) {
        draw_notice(canvas_, "Marble Arena", "Connecting to " + link.config().server_name + "\u2026");
    }
}

} // namespace marble
