#include "common/level/object_reach.h"

#include "common/sim/bars.h"
#include "common/sim/decks.h"
#include "common/sim/pads.h"

namespace marble::inline level {

bool ever_touches(const ObjectPart& bar, Vec centre, Fixed radius) {
    const Fixed reach = radius + bar_radius;
    if (bar.kind() != ObjectKind::Slider) {
        return bar.axis.is_within(centre, px(bar.object->radius) + reach);
    }
    // A slider sweeps a parallelogram. The circle touches it at one of its four sides, or lies within it.
    const std::vector<Point>& points = bar.object->points;
    const Vec stroke = stroke_of(*bar.object);
    const Segment track{points[0], points[2]};
    const Vec span = bar.axis.to() - bar.axis.from();
    const auto is_between = [&](const Segment& side, Vec shift) {
        return (side.across(centre) < Fixed{}) != (side.across(centre - shift) < Fixed{});
    };
    return bar.axis.is_within(centre, reach) || bar.axis.is_within(centre - stroke, reach) ||
           track.is_within(centre, reach) || track.is_within(centre - span, reach) ||
           (is_between(bar.axis, stroke) && is_between(track, span));
}

bool is_swept_by_bars(const Map& map, Vec centre, Fixed radius) {
    bool is_swept = false;
    map.objects().visit_near(ObjectLayer::Bars, centre, [&](const ObjectPart& bar) {
        is_swept = is_swept || ever_touches(bar, centre, radius);
    });
    return is_swept;
}

const Object* deck_resting_at(const Map& map, Vec point) {
    const Object* found = nullptr;
    map.objects().visit_near(ObjectLayer::Decks, point, [&](const ObjectPart& deck) {
        if (is_on_deck(*deck.object, deck.axis.from(), point) ||
            is_on_deck(*deck.object, deck.axis.to(), point)) {
            found = deck.object;
        }
    });
    return found;
}

bool is_undisturbed(const Map& map, const Tuning& tuning, Vec point) {
    bool is_on_teleporter = false;
    map.objects().visit_near(ObjectLayer::Pads, point, [&](const ObjectPart& pad) {
        is_on_teleporter = is_on_teleporter || (pad.kind() == ObjectKind::Teleporter &&
                                                squared(point - pad.axis.from()) <= squared(pad_radius));
    });
    return !is_on_teleporter && !is_swept_by_bars(map, point, tuning.marble_radius) &&
           deck_resting_at(map, point) == nullptr;
}

} // namespace marble::inline level
