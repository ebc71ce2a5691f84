// Cuts the tiles under floor shapes and trapdoors into polygons, by marching squares over the physics' own
// ground. So what is drawn is what a marble rolls on, also while a round floor crumbles.
#pragma once

#include "client/gfx/geometry.h"
#include "common/base/inplace_vector.h"
#include "common/sim/world.h"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace marble::client {

/// Returns the ground that the map's picture has at `point`. Decks are not in it, and a trapdoor leaves a
/// hole.
Tile drawn_ground_at(const Map& map, const World& world, Vec point);

struct TileMesh {
    struct Piece {
        /// The outline is convex, and runs clockwise.
        InplaceVector<Vec2, 6> outline;
        Tile ground;
        bool is_cracked;
    };

    std::vector<Piece> pieces;
    /// These edges of the pieces have a drop beside them.
    std::vector<std::array<Vec2, 2>> brinks;
};

class FloorMesh {
public:
    /// Returns true if the tile needs a mesh, and cannot be drawn whole.
    static bool is_cut(const Cell& cell);

    /// Returns a tile's mesh. It is made when first asked for, and kept until the map or its brink changes.
    const TileMesh& of(const Map& map, const World& world, TilePos at);

private:
    std::shared_ptr<const ObjectSet> objects_;
    std::array<std::uint16_t, 2> brink_and_cracks_{};
    std::vector<std::optional<TileMesh>> meshes_;
};

} // namespace marble::client
