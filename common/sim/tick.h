// Game time, counted in ticks of 10 ms.
#pragma once

#include <chrono>
#include <cstdint>

namespace marble::inline sim {

/// A span of game time.
using Ticks = std::chrono::duration<std::int32_t, std::centi>;

/// A moment of game time. The counter wraps after 497 days, so moments are compared by their distance.
struct Tick {
    std::uint32_t count = 0;

    friend constexpr bool operator==(Tick, Tick) = default;
    friend constexpr Ticks operator-(Tick a, Tick b) {
        return Ticks{static_cast<std::int32_t>(a.count - b.count)};
    }
    friend constexpr Tick operator+(Tick a, Ticks span) {
        return {a.count + static_cast<std::uint32_t>(span.count())};
    }
    friend constexpr Tick operator-(Tick a, Ticks span) { return a + -span; }
    friend constexpr auto operator<=>(Tick a, Tick b) { return (a - b).count() <=> 0; }
    constexpr Tick next() const { return {count + 1}; }
};

} // namespace marble::inline sim
