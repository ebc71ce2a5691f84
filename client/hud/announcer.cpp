#include "client/hud/announcer.h"

#include "common/rules/abilities.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t feed_length = 4;
constexpr Time feed_time = 4s;
constexpr Time banner_time = 1900ms;

std::string describe(Power power) {
    if (power == Power::Heavy) {
        return "Heavy: barge through the others";
    }
    return power == Power::Grip ? "Grip: sharp turns on any ground" : "Shock wave: dash to set it off";
}

float fading(Time until, Time now) {
    return std::chrono::duration<float>{until - now} / 300ms;
}

void banner(Canvas& canvas, std::string_view text, float size, sf::Color fill, std::string_view detail = {}) {
    const sf::Vector2f at{canvas.size().x / 2, 100};
    canvas.text(canvas.fitted(text, size, canvas.size().x - 40), at, {size, fill, Align::Centre, true});
    canvas.text(detail, at + sf::Vector2f{0, size / 2 + 14},
                {22, colour(rgb::text, static_cast<float>(fill.a) / 255), Align::Centre, true});
}

} // namespace

void Announcer::listen(const Board& board) {
    for (const News& news : board.sight.news) {
        hear(news, board);
    }
    for (const Event& event : board.sight.events) {
        if (event.kind == EventKind::PowerUp && board.sight.is_own(event.marble)) {
            const Power power = power_of(board.sight.setup.map().tile(tile_under(event.position)));
            tip_ = {describe(power), power_rgb(power), board.now + 2500ms};
        }
    }
    while (!feed_.empty() && (feed_.size() > feed_length || feed_.front().until < board.now)) {
        feed_.pop_front();
    }
}

void Announcer::draw(const Board& board) const {
    Canvas& canvas = board.canvas;
    float y = 72;
    for (const Line& line : feed_) {
        const float width = canvas.width(line.text, 14) + 12;
        canvas.panel({canvas.size().x - 8 - width, y - 10, width, 20},
                     colour(rgb::panel, std::min(fading(line.until, board.now), 0.7F)));
        canvas.text(line.text, {canvas.size().x - 14, y},
                    {14, colour(line.rgb, fading(line.until, board.now)), Align::Right});
        y += 22;
    }
    if (board.now < tip_.until && board.now >= banner_.until) {
        const float width = canvas.width(tip_.text, 18) + 24;
        const float opacity = std::min(fading(tip_.until, board.now), 1.F);
        canvas.panel({(canvas.size().x - width) / 2, 60, width, 30}, colour(rgb::panel, 0.85F * opacity));
        canvas.text(tip_.text, {canvas.size().x / 2, 75}, {18, colour(tip_.rgb, opacity), Align::Centre});
    }
    draw_banner(board);
}

void Announcer::hear(const News& news, const Board& board) {
    const auto own = [&](std::optional<Slot> slot) { return slot && board.sight.is_own(*slot); };
    const std::string who = news.subject ? board.name(*news.subject) : "";
    const auto tell = [&](std::string text) {
        feed_.push_back({std::move(text), own(news.subject) || own(news.culprit) ? rgb::gold : rgb::text,
                         board.now + feed_time});
    };
    const auto shout = [&](std::string text, std::string detail, std::uint32_t tint = rgb::gold) {
        banner_ = {std::move(text), tint, board.now + banner_time, std::move(detail)};
    };
    switch (news.kind) {
    case News::Kind::Fall:
        tell(news.culprit ? fmt::format("{} knocked {} off", board.name(*news.culprit), who) : who + " fell");
        break;
    case News::Kind::Finish: {
        const Player& player = board.confirmed.players[*news.subject];
        const std::string time = exact_seconds(player.finish_time.value_or(Ticks{}));
        tell(fmt::format("{} is home in {}", who, time));
        if (own(news.subject)) {
            shout("Home!", fmt::format("{} in {}", who, time));
        } else if (player.finish_time == board.confirmed.first_finish) {
            tip_ = {who + " is home: beat the clock", rgb::warning, board.now + 3s};
        }
        break;
    }
    case News::Kind::Goal:
        shout("Goal!",
              news.subject ? fmt::format("{} scores for {}", who, team_name(news.team))
                           : fmt::format("One for {}", team_name(news.team)),
              accent_rgb(team_colour(news.team)));
        tell(banner_.detail);
        break;
    case News::Kind::BoutOver:
        shout(news.subject ? who : "Nobody", "is the last one rolling");
        break;
    case News::Kind::Overtime:
        shout("Overtime", "The next goal wins");
        break;
    case News::Kind::Results:
        break;
    }
}

void Announcer::draw_banner(const Board& board) const {
    const Round& round = board.sight.round;
    const Mode& mode = *board.sight.setup.mode;
    const Ticks since_start = round.played() - round.bout.begins_at;
    if (board.now < banner_.until) {
        banner(board.canvas, banner_.text, 60, colour(banner_.rgb, fading(banner_.until, board.now)),
               banner_.detail);
    } else if (round.phase == Phase::Waiting) {
        banner(board.canvas, mode.title, 60, colour(rgb::gold));
    } else if (round.phase == Phase::Countdown) {
        banner(board.canvas, std::to_string(whole_seconds(countdown_time - round.phase_age)), 72,
               colour(rgb::text));
    } else if (round.phase == Phase::Playing && since_start < Ticks{}) {
        banner(board.canvas, mode.has_teams ? "Kick-off" : fmt::format("Bout {}", round.bout.number), 60,
               colour(rgb::text));
    } else if (round.phase == Phase::Playing && since_start < 700ms) {
        banner(board.canvas, "Go!", 60, colour(rgb::good, fading(700ms, since_start)));
    }
}

} // namespace marble
