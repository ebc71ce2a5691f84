#include "client/view/hud.h"

#include "client/view/scoreboard.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {
namespace {

using namespace std::chrono_literals;

long whole_seconds(Ticks time) {
    return std::chrono::ceil<std::chrono::seconds>(time).count();
}

void draw_score(Canvas& canvas, const Game& game) {
    const std::string level = canvas.fitted(game.setup().level->name, 15, 280);
    const std::string score = std::to_string(game.confirmed().players[game.own_slots().front()].score);
    const float score_width = canvas.width(score, 28);
    canvas.panel({12, 12, std::max(canvas.width(level, 15), score_width + 56) + 28, 70});
    canvas.text(level, {26, 31}, {15, colour(rgb::quiet_text)});
    canvas.text(score, {26, 59}, {28, colour(rgb::gold)});
    canvas.text("points", {33 + score_width, 64}, {15, colour(rgb::quiet_text)});
}

void draw_clock(Canvas& canvas, const Game& game) {
    const long seconds = whole_seconds(time_left(game.predicted(), game.setup()));
    const bool urgent = seconds <= 10 && game.predicted().phase == Phase::Playing;
    const float middle = canvas.size().x / 2;
    canvas.panel({middle - 66, 12, 132, 48});
    canvas.text(fmt::format("{}:{:02}", seconds / 60, seconds % 60), {middle, 36},
                {30, colour(urgent ? rgb::warning : rgb::text), Align::Centre});
}

void draw_ping(Canvas& canvas, const Link& link) {
    const auto ping =
        std::chrono::round<std::chrono::milliseconds>(link.round_trip().estimate().value_or(Time{}));
    const std::string text =
        link.reconnecting() || link.failure() ? "Offline" : fmt::format("Ping {} ms", ping.count());
    const float width = canvas.width(text, 14) + 20;
    canvas.panel({canvas.size().x - width - 12, canvas.size().y - 40, width, 28});
    canvas.text(text, canvas.size() - sf::Vector2f{22, 26}, {14, colour(rgb::quiet_text), Align::Right});
}

void draw_banner(Canvas& canvas, std::string_view text, float size, float opacity = 1) {
    canvas.text(text, {canvas.size().x / 2, 150}, {size, colour(rgb::text, opacity), Align::Centre, true});
}

void draw_hint(Canvas& canvas, std::string_view text) {
    const float width = canvas.width(text, 17) + 36;
    const sf::Vector2f at{canvas.size().x / 2, canvas.size().y - 72};
    canvas.panel({at.x - width / 2, at.y - 20, width, 40});
    canvas.text(text, at, {17, colour(rgb::text), Align::Centre});
}

void draw_play_messages(Canvas& canvas, const Game& game) {
    const Round& round = game.predicted();
    const Player& own = game.confirmed().players[game.own_slots().front()];
    if (own.finish_time) {
        draw_banner(canvas, fmt::format("Home in {:.2f} s", own.finish_time->count() / 100.0), 48);
        draw_hint(canvas, "Waiting for the others");
    } else if (round.phase == Phase::Waiting) {
        draw_banner(canvas, "Get ready", 48);
    } else if (round.phase == Phase::Countdown) {
        draw_banner(canvas, std::to_string(whole_seconds(countdown_time - round.phase_age)), 110);
    } else if (round.phase == Phase::Playing && round.phase_age < 1s) {
        draw_banner(canvas, "Go!", 110, static_cast<float>(2 - 2 * (FractionalTicks{round.phase_age} / 1s)));
    }
    if (round.phase < Phase::Playing) {
        draw_hint(canvas, "Steer to the chequered exit with the arrow keys or WASD   \u00b7   Tab: scores   "
                          "\u00b7   F3: network   \u00b7   Esc: quit");
    }
}

std::string results_title(const Client& client, const Game& game) {
    const Round& round = game.confirmed();
    const std::vector<Slot> order = standings(round);
    if (order.empty() || round.players[order[0]].score == 0) {
        return "Time is up";
    }
    const auto result = [&](Slot slot) {
        return std::pair{round.players[slot].score, round.players[slot].finish_time};
    };
    if (order.size() > 1 && result(order[0]) == result(order[1])) {
        return "A draw";
    }
    return game.is_own(order[0]) ? "You win!" : client.seat(order[0]).name + " wins";
}

} // namespace

void draw_names(Canvas& canvas, const Client& client, const Game& game, const Scene& scene,
                const sf::View& view) {
    constexpr float size = 13;
    const sf::FloatRect window{{}, canvas.size()};
    std::vector<sf::FloatRect> taken;
    const auto draw_name = [&](Slot slot) {
        const std::string name = client.seat(slot).name + (client.seat(slot).away ? " (away)" : "");
        const Vec top = scene[slot].position - Vec{{}, game.setup().tuning.marble_radius};
        const sf::Vector2f at = canvas.locate(top, view) - sf::Vector2f{0, 12};
        if (scene[slot].state != MarbleState::Rolling || !window.contains(at)) {
            return;
        }
        // In a crowd, a few names that can be read are better than all of them on top of each other.
        const float width = canvas.width(name, size);
        const sf::FloatRect box{at.x - width / 2, at.y - size / 2, width, size};
        if (std::none_of(taken.begin(), taken.end(),
                         [&](sf::FloatRect other) { return other.intersects(box); })) {
            taken.push_back(box);
            canvas.text(name, at,
                        {size, colour(game.is_own(slot) ? rgb::gold : rgb::text), Align::Centre, true});
        }
    };
    for (const Slot slot : game.own_slots()) {
        draw_name(slot);
        // Nothing may hide the player's own marble.
        const Vec reach{game.setup().tuning.marble_radius, game.setup().tuning.marble_radius};
        const sf::Vector2f corner = canvas.locate(scene[slot].position - reach, view);
        taken.emplace_back(corner, canvas.locate(scene[slot].position + reach, view) - corner);
    }
    for (Slot slot = 0; slot < scene.size(); ++slot) {
        if (!game.is_own(slot)) {
            draw_name(slot);
        }
    }
}

void draw_hud(Canvas& canvas, const Client& client, const Game& game, bool scoreboard_wanted) {
    draw_score(canvas, game);
    draw_ping(canvas, client.link());
    const Round& confirmed = game.confirmed();
    if (confirmed.phase == Phase::Results) {
        draw_scoreboard(canvas, client, game, results_title(client, game),
                        fmt::format("Next round in {}", whole_seconds(results_time - confirmed.phase_age)));
        return;
    }
    draw_clock(canvas, game);
    if (scoreboard_wanted) {
        draw_scoreboard(canvas, client, game, game.setup().level->name,
                        "A gem gives 10. The exit gives 100, and 25 for each second left.");
    } else {
        draw_standings(canvas, client, game);
        draw_play_messages(canvas, game);
    }
}

void draw_notice(Canvas& canvas, std::string_view title, std::string_view message,
                 std::optional<double> progress) {
    constexpr float width = 680;
    constexpr float line_height = 28;
    const std::vector<std::string> lines = canvas.wrapped(message, 18, width - 60);
    const float height = 104 + line_height * static_cast<float>(lines.size() + (progress ? 1 : 0));
    const sf::Vector2f corner = (canvas.size() - sf::Vector2f{width, height}) / 2.F;
    canvas.panel({corner, {width, height}}, colour(0x1a2240, 0.96F));
    sf::Vector2f at = corner + sf::Vector2f{width / 2, 44};
    canvas.text(title, at, {28, colour(rgb::gold), Align::Centre});
    at.y += 46;
    for (const std::string& line : lines) {
        canvas.text(line, at, {18, colour(rgb::text), Align::Centre});
        at.y += line_height;
    }
    if (progress) {
        sf::FloatRect bar{corner.x + 60, at.y, width - 120, 12};
        canvas.panel(bar, colour(rgb::panel));
        bar.width = std::max(bar.width * static_cast<float>(*progress), bar.height);
        canvas.panel(bar, colour(rgb::gold));
    }
}

void draw_warning(Canvas& canvas, std::string_view message) {
    constexpr float width = 720;
    constexpr float line_height = 22;
    const std::vector<std::string> lines = canvas.wrapped(message, 15, width - 40);
    const float height = 20 + line_height * static_cast<float>(lines.size());
    sf::Vector2f at{canvas.size().x / 2, canvas.size().y - 104 - height};
    canvas.panel({at.x - width / 2, at.y, width, height}, colour(0x6b1f1a, 0.95F));
    for (const std::string& line : lines) {
        at.y += line_height;
        canvas.text(line, at, {15, colour(rgb::text), Align::Centre});
    }
}

} // namespace marble
