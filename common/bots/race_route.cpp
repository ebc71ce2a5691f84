#include "common/bots/race_route.h"

#include "common/base/random.h"
#include "common/rules/gates.h"
#include "common/sim/schedule.h"

namespace marble::inline bots {
namespace {

using Route = FlowField::Lookahead;

const FlowField& field_after(int gates_passed, std::uint64_t seed, const BotContext& context) {
    const NavData& data = context.nav_data;
    const Ticks fell_at = context.round.players[context.slot].fell_at.value_or(Ticks{});
    Random choice{scramble(seed + static_cast<std::uint64_t>(gates_passed)) +
                  static_cast<std::uint64_t>(fell_at.count())};
    const bool dares = data.careful_fields.empty() || choice.percent(context.skill.daring);
    return (dares ? data.flow_fields
                  : data.careful_fields)[static_cast<std::size_t>(gates_passed) % data.flow_fields.size()];
}

std::optional<Route> route_from(Vec point, const FlowField& field, const BotContext& context) {
    return field.from(point, context.nav_data.nav_grid, {context.setup.map(), context.setup.tuning});
}

/// Adds the way through the gate and beyond it, so that the bot does not brake for the gate.
void extend_through(const Segment& gate, std::uint64_t seed, const BotContext& context, Route& route) {
    for (int step = 0; step < 2; ++step) {
        route.waypoints.push_back(Waypoints{route.waypoints}.back() + through_gate(gate, NavGrid::spacing));
    }
    const int passed = context.round.players[context.slot].gates_passed + 1;
    const auto beyond =
        passed < context.setup.layout->course.gates_to_pass()
            ? route_from(Waypoints{route.waypoints}.back(), field_after(passed, seed, context), context)
            : std::nullopt;
    if (beyond && route.waypoints.size() < max_waypoints) {
        const Waypoints more = Waypoints{beyond->waypoints}.subspan(1);
        const std::size_t room = max_waypoints - route.waypoints.size();
        route.waypoints.append(more.first(std::min(more.size(), room)));
        route.link = more.size() <= room ? beyond->link : nullptr;
    }
}

} // namespace

const FlowField& race_field(std::uint64_t seed, const BotContext& context) {
    return field_after(context.round.players[context.slot].gates_passed, seed, context);
}

std::optional<Route> plan_route(std::uint64_t seed, const BotContext& context) {
    const World& world = context.round.world;
    std::optional<Route> route = route_from(context.position(), race_field(seed, context), context);
    // A switch may lie behind a door of its own.
    for (int errands = 0; route && route->channel != 0 && errands < max_channels; ++errands) {
        const auto field = context.nav_data.switch_fields.find(route->channel);
        const auto errand = field != context.nav_data.switch_fields.end() &&
                                    !is_on(world.channel(route->channel), world.clock)
                                ? route_from(context.position(), field->second, context)
                                : std::nullopt;
        if (!errand || errand->channel == route->channel) {
            break;
        }
        route = errand;
        if (route->channel == 0 || is_on(world.channel(route->channel), world.clock)) {
            return route;
        }
    }
    const Segment* gate = next_gate(context.round.players[context.slot], context.setup);
    if (route && gate != nullptr && route->link == nullptr && route->waypoints.size() < max_waypoints) {
        extend_through(*gate, seed, context, *route);
    }
    return route;
}

} // namespace marble::inline bots
