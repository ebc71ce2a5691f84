#include "common/sim/move_and_slide.h"

#include "common/sim/slide.h"
#include "common/sim/sweep.h"

#include <algorithm>

namespace marble::inline sim {
namespace {

/// Reflects a velocity with restitution: v - (1 + bounce) (v.n) n.
Vec bounced(Vec vector, const Hit& hit) {
    const Vec into_wall = projected(vector, hit.normal);
    return vector - into_wall - into_wall * hit.bounce;
}

Vec slid(Vec vector, const Hit& hit) {
    return slide({}, vector, axis_for(hit.normal));
}

/// Changes the velocity for one contact, and returns what becomes of the rest of the move.
Vec answer(const Hit& hit, Vec rest, Marble& marble, Slot slot, const Tuning& tuning, MoveHistory& history,
           Events& events) {
    if (dot(marble.velocity, hit.normal) >= 0) {
        // Shoved against the wall while it is moving away: it keeps its velocity.
        return slid(rest, hit);
    }
    const Vec into_wall = projected(marble.velocity, hit.normal);
    if (hit.bumper) {
        const Vec away = as_vec(hit.normal);
        const Fixed speed = std::max(length(into_wall), bumper_kick);
        events.add({EventKind::Bumper, slot, marble.position - away, speed});
        marble.velocity = limited(marble.velocity - into_wall + with_length(away, speed), max_speed);
        return bounced(rest, hit);
    }
    if (squared(into_wall) >= squared(tuning.slide_speed)) {
        events.add({EventKind::WallBump, slot, marble.position, length(into_wall)});
        if (hit.bounce > Ratio{}) {
            marble.velocity = bounced(marble.velocity, hit);
            return bounced(rest, hit);
        }
    }
    // A slow marble that slides from one wall into another has settled between them. Sliding on would
    // rock it from one to the other for ever.
    const bool second_wall = cross(as_vec(history.slid_on), as_vec(hit.normal)) != 0;
    history.slid_on = hit.normal;
    if (second_wall && squared(marble.velocity) < squared(tuning.slide_speed)) {
        marble.velocity = {};
        return {};
    }
    marble.velocity = slid(marble.velocity, hit);
    return slid(rest, hit);
}

} // namespace

void move_and_slide(Marble& marble, Slot slot, Vec move, const Map& map, const Tuning& tuning,
                    MoveHistory& history, Events& events) {
    history.path.restart(marble.position);
    do {
        if (history.path.full()) {
            marble.velocity = {};
            return;
        }
        const auto hit = sweep_to_walls(map, tuning, marble.position, move);
        marble.position += hit ? hit->travel : move;
        history.path.add(marble.position);
        move = hit ? answer(*hit, move - hit->travel, marble, slot, tuning, history, events) : Vec{};
    } while (move != Vec{});
}

} // namespace marble::inline sim
