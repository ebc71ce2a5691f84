// Seeded random numbers (SplitMix64). Unlike the standard distributions, they are the same with every
// compiler. They are not for secrets.
#pragma once

#include <cstdint>

namespace marble::inline base {

/// Scrambles 64 bits so that every bit of the input affects every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    /// Returns a number from `low` to `high`, both included.
    constexpr int between(int low, int high) {
        const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(next() % choices));
    }

    constexpr bool percent(int chance) { return between(0, 99) < chance; }

private:
    std::uint64_t state_;
};

} // namespace marble::inline base
