// Ways over the lattice: to fixed goals from everywhere at once, or from one place to another.
#pragma once

#include "common/base/inplace_vector.h"
#include "common/bots/lattice.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace marble {

/// The next points of a way, about half a tile apart. Never empty.
using Stretch = std::span<const Vec>;

/// As far as a marble at a bot's best speed needs to brake.
inline constexpr std::size_t stretch_length = 26;

/// Holds a stretch, and all that a marble can roll of it before the way is looked for again.
using Way = InplaceVector<Vec, 64>;

/// The best way to the nearest of some tiles.
class Route {
public:
    struct Onwards {
        Way stretch;
        /// Of all that is left of the way.
        std::uint32_t cost;
    };

    Route(const Lattice& lattice, std::span<const TilePos> goals);

    /// Nothing if no goal can be reached from there.
    std::optional<Onwards> from(Vec point, const Lattice& lattice, const Terrain& terrain) const;

private:
    std::vector<std::uint32_t> costs_;
    /// Which of the eight neighbours comes next.
    std::vector<std::uint8_t> headings_;
};

/// The start of a way from `from` to `to` that avoids what the `terrain` has lost since the lattice was made.
/// The search is bounded; if it does not get there, it gives the way to the nearest place that it found.
std::optional<Way> find_way(Vec from, Vec to, const Lattice& lattice, const Terrain& terrain);

} // namespace marble
