// Says who is who on the map, and points at what is off the screen.
#include "client/core/easing.h"
#include "client/hud/widgets.h"
#include "client/view/marbles_view.h"
#include "common/rules/gates.h"
#include "common/rules/hill.h"
#include "common/rules/modes.h"

#include <algorithm>

namespace marble::client {
namespace {

constexpr float name_size = 13;
constexpr std::size_t most_rivals_pointed_at = 6;

/// Draws nothing for a point that is on the screen. Returns where an icon goes, beside the pointer.
std::optional<Vec2> point_at(const HudContext& context, Vec point, float size, Color tint) {
    const Rect area = context.area();
    const Vec2 target = context.locate(point);
    if (area.contains(target)) {
        return std::nullopt;
    }
    // Along a frame that keeps clear of the top bar and of a hint.
    const Vec2 middle = area.centre() + Vec2{0, 12};
    const Vec2 half{area.width / 2 - 18, area.height / 2 - 66};
    const Vec2 way = target - middle;
    const Vec2 place = middle + way / std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y);
    const Vec2 unit = way / length(way);
    context.canvas.pointer(place, size + 2.5F, unit, colour(rgb::panel, 0.7F));
    context.canvas.pointer(place, size, unit, tint);
    return place - unit * (size + 11);
}

void point_with_word(const HudContext& context, Vec point, std::string_view word, std::uint32_t tint) {
    if (const auto place = point_at(context, point, 14, colour(tint))) {
        const float half_width = context.canvas.width(word, 13) / 2 + 36;
        context.canvas.text(
            word,
            {context.area().left + std::min(std::max(place->x - context.area().left, half_width),
                                            context.area().width - half_width),
             place->y},
            {13, colour(tint), Align::Centre, true});
    }
}

bool has_floor_between(const Map& map, Vec from, Vec to) {
    constexpr int samples = 48;
    for (int sample = 1; sample < samples; ++sample) {
        if (!bears_marbles(map.surface(from + times(to - from, 1.0 * sample / samples)))) {
            return false;
        }
    }
    return true;
}

/// Points the way that the course goes on from the first player's marble, while its next goal is off the
/// screen.
void point_along_course(const HudContext& context, Vec goal, std::string_view word) {
    const FrameView& frame = context.frame;
    if (frame.own.empty() || context.area().contains(context.locate(goal))) {
        point_with_word(context, goal, word, rgb::gold);
        return;
    }
    const MarblePose& marble = frame.poses[frame.own.front()];
    const DistanceField& leg =
        frame.setup.layout->course.leg(frame.round.players[frame.own.front()].gates_passed);
    // It aims at the furthest place along the course that can be reached in a straight line.
    Vec way = leg.ahead_of(marble.position, 6) - marble.position;
    for (const int tiles : {9, 12, 15, 18, 21, 24}) {
        if (const Vec place = leg.ahead_of(marble.position, tiles);
            has_floor_between(frame.setup.map(), marble.position, place)) {
            way = place - marble.position;
        }
    }
    if (marble.state == MarbleState::Rolling && squared(way) > squared(tile_size)) {
        point_with_word(context, marble.position + with_length(way, 8000_px), word, rgb::gold);
    }
}

} // namespace

void draw_names(const HudContext& context) {
    const FrameView& frame = context.frame;
    const Vec reach{frame.setup.tuning.marble_radius, frame.setup.tuning.marble_radius};
    // In a crowd, a few names that can be read are better than all of them on top of each other, or of
    // marbles.
    std::vector<Rect> taken;
    std::vector<Slot> slots;
    for (Slot slot = 0; slot < frame.poses.size(); ++slot) {
        const MarblePose& marble = frame.poses[slot];
        if (marble.state == MarbleState::Rolling &&
            context.area().contains(context.locate(marble.position))) {
            const Vec2 corner = context.locate(marble.position - reach);
            taken.emplace_back(corner, context.locate(marble.position + reach) - corner);
            slots.insert(frame.is_own(slot) ? slots.begin() : slots.end(), slot == frame.round.ball() ? 0 : 1,
                         slot);
        }
    }
    for (const Slot slot : slots) {
        const std::string name = context.name(slot) + (context.room.seat(slot).away ? " (away)" : "");
        const Vec2 middle = context.locate(frame.poses[slot].position);
        const float radius = context.locate(frame.poses[slot].position + reach).x - middle.x;
        const Vec2 size{context.canvas.width(name, name_size), name_size};
        const std::array places{middle - Vec2{0, 1.7F * radius + 8},
                                middle + Vec2{1.6F * radius + size.x / 2, 0}};
        const auto place = std::ranges::find_if(places, [&](Vec2 at) {
            return std::ranges::none_of(
                taken, [&](Rect other) { return other.intersects({at - size / 2.F, size}); });
        });
        if (place != places.end() || frame.is_own(slot)) {
            const Vec2 at = place != places.end() ? *place : places[0];
            taken.emplace_back(at - size / 2.F, size);
            context.canvas.text(
                name, at,
                {name_size,
                 colour(frame.is_own(slot) ? rgb::gold : rgb::text, frame.is_own(slot) ? 1 : 0.85F),
                 Align::Centre, true});
        }
    }
}

void draw_pointers(const HudContext& context, std::span<const Vec> goals) {
    const FrameView& frame = context.frame;
    const auto offset = [&](Vec point) { return context.locate(point) - context.area().centre(); };
    const auto distance = [&](Vec point) { return length(offset(point)); };
    std::vector<Slot> rivals;
    for (Slot slot = 0; slot < frame.round.players.size(); ++slot) {
        const MarblePose& marble = frame.poses[slot];
        if (marble.state == MarbleState::Rolling &&
            !context.area().contains(context.locate(marble.position))) {
            rivals.push_back(slot);
        }
    }
    std::ranges::sort(rivals, [&](Slot a, Slot b) {
        return distance(frame.poses[a].position) < distance(frame.poses[b].position);
    });
    rivals.resize(std::min(rivals.size(), most_rivals_pointed_at));
    std::vector<Vec2> ways;
    for (const Slot slot : rivals) {
        // One pointer does for all who are about that way.
        const Vec2 way = offset(frame.poses[slot].position) / distance(frame.poses[slot].position);
        if (std::ranges::any_of(ways, [&](Vec2 other) { return length(other - way) < 0.07F; })) {
            continue;
        }
        ways.push_back(way);
        if (const auto place =
                point_at(context, frame.poses[slot].position, 8, accent_of(frame, slot, 0.9F))) {
            draw_marble_icon(context, slot, *place, 8);
        }
    }
    if (!goals.empty()) {
        const Vec nearest =
            *std::ranges::min_element(goals, [&](Vec a, Vec b) { return distance(a) < distance(b); });
        if (frame.setup.mode->has_finish) {
            point_along_course(context, nearest, "EXIT");
        } else {
            point_with_word(context, nearest, "GOAL", rgb::gold);
        }
    } else if (const Segment* gate = frame.own.empty()
                                         ? nullptr
                                         : next_gate(frame.round.players[frame.own.front()], frame.setup)) {
        point_along_course(context, gate->at(gate->length() / 2), "THIS WAY");
    }
    if (const auto zone = zone_at(frame.round.played(), frame.setup)) {
        point_with_word(context, zone->centre, "ZONE", rgb::zone);
    }
    if (const MarblePose& ball = frame.poses[frame.round.ball()]; ball.is_on_map()) {
        point_with_word(context, ball.position, "BALL", rgb::ball);
    }
}

} // namespace marble::client
