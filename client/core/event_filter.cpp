#include "client/core/event_filter.h"

#include <algorithm>

namespace marble::client {
namespace {

/// Two bumps of the same marbles within this time are one to the eye and the ear.
constexpr Ticks same_event{15};
constexpr std::size_t max_pick_ups = 256;
constexpr std::size_t event_kinds = static_cast<std::size_t>(EventKind::Puff) + 1;

} // namespace

EventFilter::EventFilter(std::size_t marbles)
    : marbles_(marbles), last_ticks_((marbles + event_kinds) * marbles) {}

bool EventFilter::is_new(const TimedEvent& timed) const {
    if (is_pick_up(timed.event.kind)) {
        return pick_ups_.size() < max_pick_ups &&
               std::ranges::none_of(
                   pick_ups_,
                   [&](const TimedEvent& seen) { return seen.event.position == timed.event.position; });
    }
    // No marble falls or finishes twice in less time than it takes to come back.
    const Ticks same = ends_rolling(timed.event.kind) ? respawn_time : same_event;
    const std::optional<Tick>& last = last_ticks_[index_of(timed.event)];
    return !last || timed.tick - *last > same;
}

void EventFilter::note(const TimedEvent& timed) {
    if (is_pick_up(timed.event.kind)) {
        pick_ups_.push_back(timed);
    } else {
        last_ticks_[index_of(timed.event)] = timed.tick;
    }
}

void EventFilter::forget_before(Tick confirmed) {
    std::erase_if(pick_ups_, [&](const TimedEvent& seen) { return seen.tick + same_event < confirmed; });
}

std::size_t EventFilter::index_of(const Event& event) const {
    if (event.kind == EventKind::MarbleBump) {
        return std::min(event.marble, event.other) * marbles_ + std::max(event.marble, event.other);
    }
    return (marbles_ + static_cast<std::size_t>(event.kind)) * marbles_ + event.marble;
}

} // namespace marble::client
