#include "common/sim/schedule.h"

#include "common/sim/segment.h"

#include <algorithm>

namespace marble::inline sim {
namespace {

/// Returns how much of the `door_time` the channel's doors have moved by.
Substeps door_travel(const Channel& channel, Substeps time) {
    return std::clamp<Substeps>(std::min(time - channel.on_since, channel.off_at - time), {}, door_time);
}

} // namespace

Substeps time_in_cycle(const Object& object, Substeps cycle, Substeps time) {
    return (time + cycle * object.phase / 100) % cycle;
}

Vec shuttle_offset(const Object& object, Substeps time) {
    const Substeps stroke = Ticks{object.duration};
    const Substeps half = stroke + Ticks{object.pause};
    const Substeps at = time_in_cycle(object, 2 * half, time);
    const Substeps moving = std::max(at % half - Ticks{object.pause}, Substeps{});
    // Smoothstep: 3 s^2 - 2 s^3.
    const std::int64_t share = (at < half ? moving : stroke - moving).count() * unit_scale / stroke.count();
    const std::int64_t eased = share * share / unit_scale * (3 * unit_scale - 2 * share) / unit_scale;
    return scaled(stroke_of(object), eased, unit_scale);
}

Fixed peak_speed(const Object& object) {
    return length(stroke_of(object)) * 3 / (2 * object.duration);
}

bool is_active(const Object& object, Substeps time) {
    return object.pause == 0 ||
           time_in_cycle(object, Ticks{object.pause + object.duration}, time) >= Ticks{object.pause};
}

Ratio openness(const Object& object, const World& world, Substeps time) {
    const std::int32_t opened =
        door_travel(world.channel(object.channel), time) * fixed_scale / Substeps{door_time};
    return {object.reverse != 0 ? fixed_scale - opened : opened};
}

bool is_on(const Channel& channel, Ticks clock) {
    return channel.off_at - door_time > clock;
}

void switch_on(Channel& channel, Ticks clock, Ticks duration) {
    if (!is_on(channel, clock)) {
        channel.on_since = clock - std::chrono::floor<Ticks>(door_travel(channel, clock));
    }
    channel.off_at = std::max(channel.off_at, clock + duration + door_time);
}

} // namespace marble::inline sim
