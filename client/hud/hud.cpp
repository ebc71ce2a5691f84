#include "client/hud/hud.h"

#include "client/hud/markers.h"
#include "client/hud/scoreboard.h"
#include "client/hud/top_bar.h"
#include "common/rules/modes.h"

namespace marble {
namespace {

std::vector<Vec> centres(const Map& map, Tile kind) {
    std::vector<Vec> found;
    std::ranges::transform(map.find(kind), std::back_inserter(found), centre);
    return found;
}

} // namespace

Hud::Hud(const Setup& setup) : minimap_(setup.map()) {
    if (setup.mode->has_finish) {
        exits_ = centres(setup.map(), Tile::Exit);
    } else if (setup.mode->has_teams) {
        goals_ = {centres(setup.map(), Tile::BlueGoal), centres(setup.map(), Tile::OrangeGoal)};
    }
}

void Hud::draw(const Board& board, bool map_shown_whole, bool scoreboard_wanted, std::string_view ping) {

    const sf::Vector2f corner = board.canvas.size() - sf::Vector2f{8, 8};
    board.canvas.text(ping, corner - sf::Vector2f{4, 8}, {13, colour(rgb::quiet_text), Align::Right, true});
    if (board.confirmed.phase == Phase::Results) {
        draw_results(board);
        return;
    }
    draw_guides(board, map_shown_whole);
    draw_top_bar(board);
    if (scoreboard_wanted) {
        draw_scoreboard(board);
    } else {
        announcer_.draw(board);
    }
}

void Hud::draw_guides(const Board& board, bool map_shown_whole) {
    const Sight& sight = board.sight;
    draw_names(board);
    const bool attacks = sight.setup.mode->has_teams && !sight.own.empty();
    draw_pointers(board, attacks ? goals_[index(sight.round.players[sight.own.front()].team)] : exits_);
    if (!map_shown_whole) {
        minimap_.draw(board, board.canvas.size() - sf::Vector2f{8, board.is_live ? 30.F : 84.F});
    }
}

} // namespace marble
