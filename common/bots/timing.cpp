#include "common/bots/timing.h"

#include "common/level/object_reach.h"
#include "common/sim/bars.h"
#include "common/sim/decks.h"

#include <algorithm>
#include <array>

namespace marble::inline bots {
namespace {

/// Estimates when a bot that speeds up along its path gets to each place.
class ArrivalClock {
public:
    ArrivalClock(const BotContext& context, Vec towards)
        : at_(context.position()), top_(std::clamp(context.cruising_speed, 1_px, 5_px)),
          thrust_(std::max(context.setup.tuning.thrust * 9 / 10, 0.06_px)),
          speed_{static_cast<std::int32_t>(std::max<std::int64_t>(
              dot(context.marble().velocity, with_length(towards - at_, 1_px)) / fixed_scale, 0))} {}

    Ticks go_to(Vec place) {
        for (left_ = left_ + length(place - at_); left_ > Fixed{}; left_ = left_ - speed_) {
            speed_ = speed_ - speed_ / 100 + (speed_ < top_ ? thrust_ : Fixed{});
            ++time_;
        }
        at_ = place;
        return time_;
    }

private:
    Vec at_;
    Fixed top_;
    Fixed thrust_;
    Fixed speed_;
    Fixed left_;
    Ticks time_{};
};

/// Returns true if nothing ever comes within `margin` of a marble at `point`.
bool is_refuge(Vec point, Fixed margin, const BotContext& context) {
    const Map& map = context.setup.map();
    const auto has_deck = [&](Vec offset) { return deck_resting_at(map, point + offset) != nullptr; };
    return !is_swept_by_bars(map, point, context.setup.tuning.marble_radius + margin) &&
           std::ranges::none_of(
               std::array<Vec, 4>{
                   {{margin, margin}, {margin, -margin}, {-margin, margin}, {-margin, -margin}}},
               has_deck);
}

/// The estimate may be off, so each place must be free from a little before it to a while after.
std::array<Ticks, 3> moments_around(Ticks arrival, const BotContext& context) {
    const Ticks now = context.round.world.clock;
    return {now + arrival * 9 / 10, now + arrival * 11 / 10 + Ticks{2}, now + arrival * 5 / 4 + Ticks{5}};
}

bool lacks_floor(const Object& deck, Vec point, Ticks arrival, const BotContext& context) {
    const auto is_gone = [&](Ticks moment) {
        // Until a platform has docked there is a gap before it, which may lie between two waypoints.
        const Vec centre = deck_centre(deck, moment);
        const auto is_docked_at = [&](Point end) {
            return squared(centre - to_vec(end)) <= squared(docking_slack);
        };
        return surface_at(context.setup.map(), context.round.world, point, moment) == Tile::Drop ||
               std::ranges::none_of(deck.points, is_docked_at);
    };
    // A fall costs much, so this allows for a dash on the way.
    return is_gone(context.round.world.clock + arrival * 2 / 3) ||
           std::ranges::any_of(moments_around(arrival, context), is_gone);
}

bool meets_bar(Vec point, Ticks arrival, const BotContext& context) {
    return context.setup.map().cell(tile_under(point)).has(ObjectLayer::Bars) &&
           std::ranges::any_of(moments_around(arrival, context), [&](Ticks moment) {
               const auto contact = touch_bars(context.setup.map(), context.round.world, moment, point,
                                               context.setup.tuning.marble_radius);
               // The route deals with doors. An open one leaves posts, which no waiting gets rid of.
               return contact && contact->bar->kind() != ObjectKind::Hurdle &&
                      contact->bar->kind() != ObjectKind::Door;
           });
}

bool can_stop_before(Vec point, const BotContext& context) {
    const std::int64_t room = (length(point - context.position()) + 16_px).units;
    return squared(context.marble().velocity) < 2 * room * context.setup.tuning.thrust.units;
}

/// Returns where to wait for a bar that would be in the way at the waypoint `blocked`.
std::optional<Wait> wait_for_bar(Waypoints waypoints, std::size_t blocked, std::optional<std::size_t> refuge,
                                 const BotContext& context) {
    if (refuge && can_stop_before(waypoints[std::max<std::size_t>(*refuge, 1) - 1], context)) {
        return Wait{*refuge, false};
    }
    // Among the bars already, it hangs back if that lets a near one move out of the way.
    const auto is_hit_in = [&](int ticks) { return meets_bar(context.position(), Ticks{ticks}, context); };
    const bool can_hang_back = blocked < 5 && !is_hit_in(10) && !is_hit_in(25) &&
                               deck_resting_at(context.setup.map(), context.position()) == nullptr;
    return can_hang_back ? std::optional{Wait{0, false}} : std::nullopt;
}

} // namespace

bool needs_timing(Waypoints waypoints, const BotContext& context) {
    return std::ranges::any_of(waypoints, [&](Vec point) {
        const Cell& cell = context.setup.map().cell(tile_under(point));
        return cell.has(ObjectLayer::Bars) || cell.has(ObjectLayer::Decks);
    });
}

std::optional<Wait> find_wait(Waypoints waypoints, bool minds_bars, const BotContext& context) {
    const Map& map = context.setup.map();
    const bool is_riding = platform_under(map, context.round.world, context.position()) != nullptr;
    std::optional<std::size_t> refuge;
    if (is_riding || is_refuge(context.position(), {}, context)) {
        refuge = 0;
    }
    ArrivalClock clock{context, waypoints[std::min<std::size_t>(waypoints.size() - 1, 2)]};
    for (std::size_t i = 0; i < waypoints.size(); ++i) {
        const Vec point = waypoints[i];
        const Ticks arrival = clock.go_to(point);
        const Object* deck = deck_resting_at(map, point);
        if (deck != nullptr && lacks_floor(*deck, point, arrival, context)) {
            return refuge ? std::optional{Wait{*refuge, deck->kind == ObjectKind::Platform}} : std::nullopt;
        }
        if (minds_bars && meets_bar(point, arrival, context)) {
            return wait_for_bar(waypoints, i, refuge, context);
        }
        if (is_refuge(point, 12_px, context)) {
            refuge = i + 1;
        }
    }
    return std::nullopt;
}

} // namespace marble::inline bots
