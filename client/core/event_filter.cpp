#include "client/core/event_filter.h"

#include <algorithm>

namespace marble::client {
namespace {

constexpr std::size_t max_pick_ups = 256;
/// A pick-up is remembered for this long behind the snapshots, until the interpolation has passed it too.
constexpr Ticks pick_up_memory{40};
/// A rollback can move two bumps a few ticks nearer to each other. A hard one is better shown twice than not
/// at all.
constexpr Ticks same_hard_bump_time{9};
constexpr std::size_t event_kinds = static_cast<std::size_t>(EventKind::Puff) + 1;

} // namespace

EventFilter::EventFilter(std::size_t marbles)
    : marbles_(marbles), histories_((marbles + event_kinds) * marbles) {}

bool EventFilter::is_new(const TimedEvent& timed) const {
    if (is_pick_up(timed.event.kind)) {
        return pick_ups_.size() < max_pick_ups &&
               std::ranges::none_of(
                   pick_ups_,
                   [&](const TimedEvent& seen) { return seen.event.position == timed.event.position; });
    }
    // No marble falls or finishes twice in less time than it takes to come back.
    Ticks same = ends_rolling(timed.event.kind) ? respawn_time : same_bump_time;
    if (is_bump(timed.event.kind) && timed.event.speed >= hard_bump_speed) {
        same = same_hard_bump_time;
    }
    const auto covers = [&](const std::optional<Seen>& seen) {
        return seen && std::chrono::abs(timed.tick - seen->tick) <= same &&
               !(timed.tick >= seen->tick && is_hit_after_graze(seen->speed, timed.event.speed));
    };
    const auto& [older, newer] = histories_[index_of(timed.event)];
    return !covers(newer) && !covers(older) && !(older && timed.tick < older->tick);
}

void EventFilter::note(const TimedEvent& timed) {
    if (is_pick_up(timed.event.kind)) {
        pick_ups_.push_back(timed);
        return;
    }
    auto& [older, newer] = histories_[index_of(timed.event)];
    older = Seen{timed.tick, timed.event.speed};
    if (!newer || newer->tick <= timed.tick) {
        std::swap(older, newer);
    }
}

void EventFilter::forget_before(Tick confirmed) {
    std::erase_if(pick_ups_, [&](const TimedEvent& seen) { return seen.tick + pick_up_memory < confirmed; });
}

std::size_t EventFilter::index_of(const Event& event) const {
    if (event.kind == EventKind::MarbleBump) {
        return std::min(event.marble, event.other) * marbles_ + std::max(event.marble, event.other);
    }
    return (marbles_ + static_cast<std::size_t>(event.kind)) * marbles_ + event.marble;
}

} // namespace marble::client
