// How a marble is painted. Both its colour and its pattern tell it from the others, so either is enough.
#pragma once

#include <cstdint>

namespace marble::inline net {

struct Skin {
    static constexpr std::uint8_t colours = 8;
    static constexpr std::uint8_t patterns = 12;
    /// Everyone has this many patterns. The rest are earned on the Tour.
    static constexpr std::uint8_t free_patterns = 8;

    std::uint8_t colour = 0;
    std::uint8_t pattern = 0;

    friend bool operator==(Skin, Skin) = default;
};

} // namespace marble::inline net
