#include "client/hud/top_bar.h"

#include "client/hud/scoreboard.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble {
namespace {

constexpr float top = 8;
constexpr float height = 46;

/// What matters most to the first player here, beside the score.
std::string state_of_play(const Board& board) {
    const Round& round = board.confirmed;
    const Mode& mode = *board.sight.setup.mode;
    const std::string_view title = mode.title;
    if (is_overtime(round, board.sight.setup)) {
        return "Overtime: the next goal wins";
    }
    if (board.sight.own.empty() || !round.in_use(board.sight.own.front())) {
        return std::string{title};
    }
    const Slot own = board.sight.own.front();
    if (mode.has_teams) {
        return board.sight.own.size() > 1
                   ? std::string{title}
                   : fmt::format("You play for {}", team_name(round.players[own].team));
    }
    if (mode.bouts > 0) {
        return fmt::format("{}: bout {} of {}", title, round.bout.number, mode.bouts);
    }
    const std::vector<Placed> order = rows_to_show(board, max_players);
    const std::size_t place = std::ranges::find(order, own, &Placed::slot)->place;
    const bool ranked = round.phase == Phase::Playing && board.sight.own.size() == 1;
    return ranked ? fmt::format("{}: {} of {}", title, ordinal(place), order.size()) : std::string{title};
}

void draw_level(const Board& board) {
    Canvas& canvas = board.canvas;
    const std::string level = canvas.fitted(board.sight.setup.level->name, 13, 220);
    const std::string state = state_of_play(board);
    canvas.panel({top, top, std::max(canvas.width(level, 13), canvas.width(state, 18)) + 24, height});
    canvas.text(level, {top + 12, top + 13}, {13, colour(rgb::quiet_text)});
    canvas.text(state, {top + 12, top + 31}, {18});
}

void draw_clock(const Board& board) {
    Canvas& canvas = board.canvas;
    const Round& round = board.sight.round;
    const long seconds = whole_seconds(time_left(round, board.sight.setup));
    const bool urgent =
        round.phase == Phase::Playing && (seconds <= 10 || is_overtime(round, board.sight.setup));
    const float middle = canvas.size().x / 2;
    canvas.panel({middle - 54, top, 108, height});
    canvas.text(fmt::format("{}:{:02}", seconds / 60, seconds % 60), {middle, top + height / 2},
                {seconds < 6000 ? 28.F : 20.F, colour(urgent ? rgb::warning : rgb::text), Align::Centre});
    if (!board.sight.setup.mode->has_teams) {
        return;
    }
    for (const Team team : {Team::Orange, Team::Blue}) {
        const float x = middle + (team == Team::Orange ? -92.F : 92.F);
        const TextStyle style{11, colour(team == Team::Orange ? rgb::panel : rgb::white), Align::Centre};
        canvas.panel({x - 34, top, 68, height}, colour(marble_palette[team_colour(team)]));
        canvas.text(team_name(team), {x, top + 10}, style);
        canvas.text(std::to_string(board.confirmed.goals[index(team)]), {x, top + 30},
                    {26, style.fill, Align::Centre});
    }
}

void draw_leaders(const Board& board) {
    constexpr float width = 96;
    Canvas& canvas = board.canvas;
    const auto room = static_cast<std::size_t>((canvas.size().x / 2 - 70) / (width + 4));
    const std::vector<Placed> rows = rows_to_show(board, std::min<std::size_t>(room, 6));
    float x = canvas.size().x - top + 4 - (width + 4) * static_cast<float>(rows.size());
    for (const auto [place, slot] : rows) {
        const bool own = board.sight.is_own(slot);
        const MarbleState state = board.confirmed.world.marbles[slot].state;
        // A race is ranked by the way that is left, so points beside it would look out of order.
        const bool racing = board.sight.setup.mode->has_finish && board.confirmed.phase == Phase::Playing;
        const float opacity = state == MarbleState::Out ? 0.45F : 1;
        canvas.panel({x, top, width, height}, own ? colour(0x39466f, 0.9F) : colour(rgb::panel, 0.78F));
        const bool numbered = !racing && board.confirmed.phase >= Phase::Playing;
        canvas.text(
            canvas.fitted(numbered ? fmt::format("{}. {}", place, board.name(slot)) : board.name(slot), 12,
                          width - 14),
            {x + 8, top + 12}, {12, colour(own ? rgb::gold : rgb::quiet_text, opacity)});
        draw_marble_icon(board, slot, {x + 17, top + 32}, 9);
        canvas.text(racing ? ordinal(place) : std::to_string(board.confirmed.players[slot].score),
                    {x + 32, top + 32},
                    {18, colour(state == MarbleState::Finished ? rgb::gold : rgb::text, opacity)});
        x += width + 4;
    }
}

} // namespace

void draw_top_bar(const Board& board) {
    draw_level(board);
    draw_clock(board);
    if (!board.sight.setup.mode->has_teams) {
        draw_leaders(board);
    }
}

} // namespace marble
