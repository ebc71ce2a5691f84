#include "client/screens/game_screen.h"

#include "client/view/hud.h"
#include "client/view/net_graph.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace marble {
namespace {

/// How much of the map the shorter side of the window shows, and the most that the longer side may.
constexpr float short_side_px = 600;
constexpr float long_side_px = 1600;

} // namespace

GameScreen::GameScreen(sf::RenderTarget& target, const sf::Font& font, Time now)
    : target_(target), canvas_(target, font), opened_(now), last_frame_(now) {}

void GameScreen::draw(const Client& client, const Overlays& overlays, Time now) {
    target_.clear(colour(info(Tile::Drop).rgb));
    if (const Game* game = client.game()) {
        draw_game(client, *game, overlays, now);
    }
    canvas_.begin();
    if (overlays.net_graph) {
        draw_net_graph(canvas_, client.history());
    }
    if (!overlays.warning.empty()) {
        draw_warning(canvas_, overlays.warning);
    }
    draw_link(client);
}

void GameScreen::draw_game(const Client& client, const Game& game, const Overlays& overlays, Time now) {
    if (std::exchange(camera_game_, client.counters().games) != client.counters().games) {
        camera_ = {};
    }
    const Scene scene = client.scene();
    const sf::View view = aim_camera(game, scene, now);
    target_.setView(view);
    marbles_.draw_falling(target_, game, scene);
    map_.draw(target_, game.setup(), game.predicted().world,
              std::chrono::duration<float>{now - opened_}.count());
    marbles_.draw_on_floor(target_, game, scene);
    if (!client.link().failure()) {
        sparks_.draw(target_, game, now);
    }
    if (overlays.net_graph) {
        marbles_.draw_ghosts(target_, game);
    }

    canvas_.begin();
    draw_names(canvas_, client, game, scene, view);
    draw_hud(canvas_, client, game, overlays.scoreboard);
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

sf::View GameScreen::aim_camera(const Game& game, const Scene& scene, Time now) {
    const sf::Vector2f pixels{
        sf::Vector2u{std::max(target_.getSize().x, 1U), std::max(target_.getSize().y, 1U)}};
    const sf::Vector2f size = pixels * std::min(short_side_px / std::min(pixels.x, pixels.y),
                                                long_side_px / std::max(pixels.x, pixels.y));
    DrawnMarble followed = scene[game.own_slots().front()];
    if (followed.state == MarbleState::Absent) {
        followed.position = game.setup().start_places.front();
    }
    const Vec half_view{px(static_cast<int>(size.x / 2)), px(static_cast<int>(size.y / 2))};
    const Vec centre =
        camera_.follow(followed, game.setup().map(), half_view, now - std::exchange(last_frame_, now));
    return {to_screen(centre), size};
}

} // namespace marble
