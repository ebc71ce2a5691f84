#include "client/core/bump_filter.h"

#include <algorithm>

namespace marble {
namespace {

/// Two bumps of the same marbles within this time are one to the eye and the ear.
constexpr Ticks same_bump{15};
constexpr std::size_t max_remembered = 512;

} // namespace

void BumpFilter::sift(const Events& events, Tick tick, std::vector<Event>& fresh) {
    for (const Event& event : events) {
        const auto is_same = [&](const Seen& seen) {
            return seen.marble == event.marble && seen.other == event.other && seen.kind == event.kind &&
                   std::chrono::abs(seen.tick - tick) <= same_bump;
        };
        const bool bump = event.kind == EventKind::WallBump || event.kind == EventKind::MarbleBump;
        if (bump && seen_.size() < max_remembered && std::none_of(seen_.begin(), seen_.end(), is_same)) {
            seen_.push_back({event.kind, event.marble, event.other, tick});
            fresh.push_back(event);
        }
    }
}

void BumpFilter::forget_before(Tick confirmed) {
    std::erase_if(seen_, [&](const Seen& seen) { return seen.tick + same_bump < confirmed; });
}

} // namespace marble
