#include "client/hud/hud.h"

#include "client/hud/widgets.h"
#include "common/rules/modes.h"

namespace marble::client {
namespace {

std::vector<Vec> centres(const Map& map, Tile kind) {
    std::vector<Vec> found;
    std::ranges::transform(map.find(kind), std::back_inserter(found), centre);
    return found;
}

} // namespace

Hud::Hud(const Setup& setup) : minimap_(*setup.level) {
    if (setup.mode->has_finish && setup.layout->course.gates_to_pass() == 0) {
        exits_ = centres(setup.map(), Tile::Exit);
    } else if (setup.has_ball()) {
        goals_ = {centres(setup.map(), Tile::BlueGoal), centres(setup.map(), Tile::OrangeGoal)};
    }
}

void Hud::draw(const HudContext& context, bool map_shown_whole, bool scoreboard_wanted,
               const std::string& what_next) {
    if (context.confirmed.phase == Phase::Results) {
        draw_results(context, what_next);
        return;
    }
    draw_guides(context, map_shown_whole);
    draw_top_bar(context);
    if (scoreboard_wanted) {
        draw_scoreboard(context);
    } else if (context.frame.round.paused_for == Ticks{}) {
        announcer_.draw(context);
    }
}

void Hud::draw_markers(const HudContext& context) const {
    const FrameView& frame = context.frame;
    draw_names(context);
    draw_emotes(context);
    if (!context.shows_instant_replay) {
        const bool attacks = frame.setup.has_ball() && !frame.own.empty();
        draw_pointers(context, attacks ? goals_[index(frame.round.players[frame.own.front()].team)] : exits_);
    }
}

void Hud::draw_guides(const HudContext& context, bool map_shown_whole) {
    const Vec2 screen = context.canvas.size();
    if (!map_shown_whole && context.is_touched) {
        minimap_.draw(context, {screen.x - 8, screen.y - (screen.y > screen.x ? 240.F : 160.F)}, 90);
    } else if (!map_shown_whole) {
        minimap_.draw(context, screen - Vec2{8, context.is_live ? 30.F : 84.F}, 150);
    }
    if (context.panes.empty()) {
        draw_markers(context);
    }
    for (const Pane& pane : context.panes) {
        FrameView frame = context.frame;
        frame.own = pane.own;
        draw_markers({.canvas = context.canvas,
                      .frame = frame,
                      .confirmed = context.confirmed,
                      .room = context.room,
                      .view = pane.view,
                      .now = context.now,
                      .pane = pane.box});
    }
}

} // namespace marble::client
