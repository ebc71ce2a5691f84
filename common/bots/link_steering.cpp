#include "common/bots/link_steering.h"

#include "common/bots/steering.h"
#include "common/sim/decks.h"

namespace marble::inline bots {
namespace {

/// Returns the ramp whose line of flight is nearest.
const ObjectPart* ramp_of_flight(const BotContext& context) {
    const ObjectPart* nearest = nullptr;
    std::int64_t least = 0;
    for (const ObjectPart& pad : context.setup.map().objects().parts(ObjectLayer::Pads)) {
        const std::int64_t distance =
            squared(pad.axis.at(pad.axis.nearest_along(context.position())) - context.position());
        if (pad.kind() == ObjectKind::Ramp && dot(context.marble().velocity, pad.axis.forwards(1_px)) > 0 &&
            (nearest == nullptr || distance < least)) {
            nearest = &pad;
            least = distance;
        }
    }
    return nearest;
}

} // namespace

Input enter_link(Waypoints waypoints, const NavLink& link, const BotContext& context) {
    if (link.part->kind() == ObjectKind::Ramp) {
        // The path goes on over the lip, so that the bot slows for a bend before it and takes off straight.
        Path run_up{waypoints};
        run_up.push_back(link.from + link.part->axis.forwards(10_px));
        const Fixed speed = std::min(link.entry_speed, context.cruising_speed);
        return waypoints.size() > 3
                   ? follow(run_up, context, link.entry_speed)
                   : input_for(
                         with_length(link.from + link.part->axis.forwards(40_px) - context.position(), speed),
                         context);
    }
    if (waypoints.size() > 3) {
        return follow(waypoints, context, link.entry_speed);
    }
    return link.part->kind() == ObjectKind::Platform
               ? approach({link.from, MoveTarget::ArrivalMode::Stop}, context)
               : input_for(with_length(link.from - context.position(), link.entry_speed), context);
}

Input aim_landing(const BotContext& context) {
    const Marble& marble = context.marble();
    const Vec landing = marble.position + marble.velocity * marble.air;
    const ObjectPart* ramp = marble.flight > 1 ? ramp_of_flight(context) : nullptr;
    if (ramp == nullptr) {
        return {};
    }
    const Vec miss = ramp->axis.to() - landing;
    const bool is_well_aimed =
        squared(miss) < squared(context.terrain().near_drop(landing, 24_px) ? 6_px : 32_px);
    return is_well_aimed ? Input{} : full_tilt(miss);
}

Input hold_still(const BotContext& context) {
    const Object* platform = platform_under(context.setup.map(), context.round.world, context.position());
    if (platform == nullptr) {
        return input_for({}, context);
    }
    // Each bot has a seat of its own, or they would push each other off for the middle.
    const Vec seat{px(std::max(platform->width / 2 - 26, 0)) * (context.slot % 3 - 1),
                   px(std::max(platform->height / 2 - 26, 0)) * (context.slot / 3 % 3 - 1)};
    const Vec way = deck_centre(*platform, context.round.world.clock) + seat - context.position();
    return input_for(limited(way / 16, 1.5_px), context);
}

bool is_in_transit(const FlowField& flow_field, const BotContext& context) {
    const Object* platform = platform_under(context.setup.map(), context.round.world, context.position());
    if (platform == nullptr) {
        return false;
    }
    const Vec stop =
        std::ranges::min({to_vec(platform->points.front()), to_vec(platform->points.back())}, {},
                         [&](Vec end) { return flow_field.cost_at(end, context.nav_data.nav_grid); });
    return squared(deck_centre(*platform, context.round.world.clock) - stop) > squared(docking_slack);
}

} // namespace marble::inline bots
