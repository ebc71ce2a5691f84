#include "common/sim/pads.h"

#include "common/sim/depenetrate.h"
#include "common/sim/schedule.h"
#include "common/sim/sweep.h"

namespace marble::inline sim {
namespace {

bool is_on_pad(const ObjectPart& pad, Vec point) {
    return squared(point - pad.axis.from()) <= squared(pad_radius);
}

bool rolls_onto(const ObjectPart& pad, Vec start, Vec end) {
    return !is_on_pad(pad, start) &&
           (is_on_pad(pad, end) ||
            sweep_to_point(start - pad.axis.from(), limited(end - start, max_sweep), pad_radius));
}

bool crosses_lip(const ObjectPart& ramp, Vec start, Vec end) {
    const Fixed before = ramp.axis.along(start);
    const Fixed after = ramp.axis.along(end);
    if (before >= Fixed{} || after < Fixed{}) {
        return false;
    }
    const Vec crossing = start + scaled(end - start, -before.units, (after - before).units);
    return abs(ramp.axis.across(crossing)) * 2 <= px(ramp.object->width);
}

void launch(Marble& marble, const ObjectPart& ramp) {
    const Fixed speed = ramp.axis.along(ramp.axis.from() + marble.velocity);
    const Fixed lacking = std::max(launch_speed(ramp) - speed, Fixed{});
    marble.velocity = limited(marble.velocity + ramp.axis.forwards(lacking), max_speed);
    marble.air = marble.flight = static_cast<std::uint8_t>(ramp.object->duration);
    marble.ghost = true;
}

} // namespace

void trip_pads(World& world, Slot slot, Vec start, const Map& map, const Tuning& tuning, Events& events) {
    Marble& marble = world.marbles[slot];
    const Vec end = marble.position;
    bool has_left = false;
    map.objects().visit_near(ObjectLayer::Pads, start + (end - start) / 2, [&](const ObjectPart& pad) {
        if (pad.kind() == ObjectKind::Switch && (is_on_pad(pad, end) || rolls_onto(pad, start, end))) {
            Channel& channel = world.channel(pad.object->channel);
            if (!is_on(channel, world.clock)) {
                events.add({EventKind::Switch, slot, pad.axis.from()});
            }
            switch_on(channel, world.clock, Ticks{pad.object->duration});
        } else if (pad.kind() == ObjectKind::Ramp && !has_left && crosses_lip(pad, start, end)) {
            launch(marble, pad);
            events.add({EventKind::Jump, slot, end, length(marble.velocity)});
            has_left = true;
        } else if (pad.kind() == ObjectKind::Teleporter && !has_left && rolls_onto(pad, start, end)) {
            // It arrives on the other pad, which it must leave before that can take it back.
            if (const auto place = depenetrate(map, tuning.marble_radius, pad.axis.to())) {
                marble.position = *place;
                marble.ghost = true;
                ++marble.teleports;
                events.add({EventKind::Teleport, slot, pad.axis.from()});
                has_left = true;
            }
        }
    });
}

} // namespace marble::inline sim
