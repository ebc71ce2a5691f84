#include "client/core/marble_pose.h"

#include "common/rules/abilities.h"

#include <algorithm>

namespace marble::client {
namespace {

/// More than top speed for a few snapshots, or than a prediction is ever ahead at an ordinary speed.
constexpr Fixed furthest_roll = 400_px;

/// A flight is a parabola, and a longer one is higher. A marble that lies on a bar is just above it.
double height_of(const Marble& marble) {
    if (marble.air == 0 || marble.air > marble.flight) {
        return 0;
    }
    const double left = static_cast<double>(marble.air) / marble.flight;
    return marble.flight == 1 ? 6 : 2 * left * (1 - left) * std::min<int>(marble.flight, 80);
}

} // namespace

MarblePose pose_of(const Round& round, Slot slot) {
    const Marble& marble = round.world.marbles[slot];
    MarblePose pose{.position = marble.position,
                    .velocity = round.in_motion() ? marble.velocity : Vec{},
                    .state = marble.state,
                    .ghost = marble.ghost,
                    .bout = round.bout.number,
                    .height = height_of(marble),
                    .teleports = marble.teleports,
                    .clock = round.world.clock};
    if (slot == round.ball()) {
        // Its fall has no timer: it ends when the ball has slowed to a stop.
        const double speed = std::max(in_px(length(marble.velocity)), 1e-4);
        pose.fallen =
            marble.state == MarbleState::Falling ? std::clamp(0.15 - std::log10(speed) / 4, 0.01, 1.0) : 0;
        return pose;
    }
    const Player& player = round.players[slot];
    if (marble.state == MarbleState::Falling) {
        // It goes on falling while the results are shown.
        const Ticks since = round.played() - player.fell_at.value_or(Ticks{}) +
                            (round.phase == Phase::Results ? round.phase_age : Ticks{});
        pose.fallen = std::clamp(FractionalTicks{since} / respawn_time, 0.01, 1.0);
    }
    pose.dashing = round.in_motion() && is_dashing(round, slot);
    pose.power = player.power;
    pose.hovering = player.hovering;
    pose.pressed = player.input;
    return pose;
}

MarblePoses poses_of(const Round& round) {
    MarblePoses poses;
    for (Slot slot = 0; slot < round.world.marbles.size(); ++slot) {
        poses.push_back(pose_of(round, slot));
    }
    return poses;
}

bool was_moved(const MarblePose& earlier, const MarblePose& later) {
    const bool came_back = earlier.fallen > 0 && later.state != MarbleState::Falling;
    return came_back || earlier.bout != later.bout || earlier.teleports != later.teleports ||
           !earlier.is_on_map() || !later.is_on_map() ||
           squared(later.position - earlier.position) > squared(furthest_roll);
}

MarblePose mix(const MarblePose& earlier, const MarblePose& later, double share) {
    MarblePose mixed = share < 0.5 ? earlier : later;
    if (!was_moved(earlier, later)) {
        mixed.position = mix(earlier.position, later.position, share);
        mixed.velocity = mix(earlier.velocity, later.velocity, share);
        mixed.fallen = std::lerp(earlier.fallen, later.fallen, share);
        mixed.height = std::lerp(earlier.height, later.height, share);
        mixed.clock = earlier.clock + (later.clock - earlier.clock) * share;
    }
    return mixed;
}

MarblePoses mix(const MarblePoses& earlier, MarblePoses later, double share) {
    for (std::size_t slot = 0; slot < later.size(); ++slot) {
        later[slot] = mix(earlier[slot], later[slot], share);
    }
    return later;
}

} // namespace marble::client
