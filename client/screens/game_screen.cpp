#include "client/screens/game_screen.h"

#include "client/view/hud.h"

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

void GameScreen::draw(const Client& client, bool scoreboard_wanted, Time now) {
    target_.clear(colour(info(Tile::Drop).rgb));
    const Game* game = client.game();
    if (game != nullptr) {
        if (std::exchange(camera_round_, client.round_number()) != client.round_number()) {
            camera_ = {};
        }
        const Scene scene = client.scene();
        const sf::View view = aim_camera(*game, scene, now);
        target_.setView(view);
        marbles_.draw_falling(target_, *game, scene);
        map_.draw(target_, game->setup(), game->predicted().world,
                  std::chrono::duration<float>{now - opened_}.count());
        marbles_.draw_on_floor(target_, *game, scene);

        canvas_.begin();
        draw_names(canvas_, client, *game, scene, view);
        draw_hud(canvas_, client, *game, scoreboard_wanted, now);
    }

    canvas_.begin();
    const Link& link = client.link();
    if (const std::optional<Error>& failure = link.failure()) {
        draw_notice(canvas_, link.joined() ? "Disconnected" : "Cannot join", failure->message);
    } else if (client.round_number() == 0) {
        draw_notice(canvas_, "Marble Arena",
                    link.joined() ? "Loading the level\u2026"
                                  : "Connecting to " + link.config().server_name + "\u2026");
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
