#include "client/core/event_filter.h"

#include <algorithm>

namespace marble::client {
namespace {

/// Two bumps of the same marbles within this time are one to the eye and the ear.
constexpr Ticks same_event{15};
constexpr std::size_t max_remembered = 512;

} // namespace

void EventFilter::sift(const Events& events, Tick tick, std::vector<Event>& fresh) {
    for (const Event& event : events) {
        const auto is_same = [&](const Seen& seen) {
            if (event.kind == EventKind::Gem || event.kind == EventKind::PowerUp) {
                return seen.event.kind == event.kind &&
                       seen.event.position == event.position; // Whoever takes it.
            }
            return seen.event.kind == event.kind && seen.event.marble == event.marble &&
                   seen.event.other == event.other && std::chrono::abs(seen.tick - tick) <= same_event;
        };
        if (seen_.size() < max_remembered && std::ranges::none_of(seen_, is_same)) {
            seen_.push_back({event, tick});
            fresh.push_back(event);
        }
    }
}

void EventFilter::forget_before(Tick confirmed) {
    std::erase_if(seen_, [&](const Seen& seen) { return seen.tick + same_event < confirmed; });
}

} // namespace marble::client
