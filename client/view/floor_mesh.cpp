#include "client/view/floor_mesh.h"

#include "client/view/art.h"
#include "client/view/sprite_batch.h"
#include "common/sim/decks.h"

namespace marble::client {
namespace {

/// A tile's side has this many of the smallest squares.
constexpr int squares_per_side = 8;

class TileMesher {
public:
    TileMesher(const Map& map, const World& world, TilePos at) : map_(map), world_(world), at_(at) {
        for (int y = 0; y <= squares_per_side; ++y) {
            for (int x = 0; x <= squares_per_side; ++x) {
                sample(x, y) = look_at(corner(x, y));
            }
        }
        add_square(0, 0, squares_per_side);
    }

    TileMesh take() { return std::move(mesh_); }

private:
    using Look = std::pair<Tile, bool>;

    Vec corner(int x, int y) const {
        return top_left(at_) + Vec{tile_size * x, tile_size * y} / squares_per_side;
    }
    Look& sample(int x, int y) { return samples_[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)]; }

    /// Returns the ground, and whether it is cracked. A point on the tile's border counts as just inside it.
    Look look_at(Vec point) const {
        const Vec low = top_left(at_) + as_vec({1, 1});
        const Vec high = top_left({at_.x + 1, at_.y + 1}) - as_vec({1, 1});
        const Vec within{std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
        const Tile ground = drawn_ground_at(map_, world_, within);
        return {ground, ground != Tile::Drop && world_.cracks != World::no_brink &&
                            map_.remoteness(within) >= world_.cracks};
    }

    /// Subdivides as a quadtree does, so that even ground takes few polygons.
    void add_square(int left, int top, int side) {
        bool is_even = true;
        for (int point = 0; is_even && point < (side + 1) * (side + 1); ++point) {
            is_even = sample(left + point % (side + 1), top + point / (side + 1)) == sample(left, top);
        }
        if (is_even || side == 1) {
            march({{{left, top}, {left + side, top}, {left + side, top + side}, {left, top + side}}});
            return;
        }
        for (int quarter = 0; quarter < 4; ++quarter) {
            add_square(left + quarter % 2 * side / 2, top + quarter / 2 * side / 2, side / 2);
        }
    }

    /// Adds one polygon for each look that the square's corners have.
    void march(const std::array<Point, 4>& corners) {
        std::array<Look, 4> looks;
        std::ranges::transform(corners, looks.begin(), [&](Point point) { return sample(point.x, point.y); });
        for (const Look& look : looks) {
            if (look.first == Tile::Drop || &look != &*std::ranges::find(looks, look)) {
                continue;
            }
            InplaceVector<Vec, 6> outline;
            for (std::size_t from = 0; from < 4; ++from) {
                const std::size_t to = (from + 1) % 4;
                const Vec start = corner(corners[from].x, corners[from].y);
                const Vec end = corner(corners[to].x, corners[to].y);
                if (looks[from] == look) {
                    outline.push_back(start);
                }
                if ((looks[from] == look) != (looks[to] == look)) {
                    outline.push_back(looks[from] == look ? find_border(start, end, look)
                                                          : find_border(end, start, look));
                }
            }
            add_piece(outline, look);
        }
    }

    /// Bisects between a point that has the look and one that has not.
    Vec find_border(Vec inner, Vec outer, const Look& look) const {
        for (int halving = 0; halving < 6; ++halving) {
            const Vec middle = inner + (outer - inner) / 2;
            (look_at(middle) == look ? inner : outer) = middle;
        }
        return outer;
    }

    void add_piece(std::span<const Vec> outline, const Look& look) {
        TileMesh::Piece& piece = mesh_.pieces.emplace_back(TileMesh::Piece{{}, look.first, look.second});
        Vec from = outline.back();
        for (const Vec to : outline) {
            piece.outline.push_back(to_screen(to));
            const Vec beside = from + (to - from) / 2 + with_length({to.y - from.y, from.x - to.x}, 0.3_px);
            if (drawn_ground_at(map_, world_, beside) == Tile::Drop) {
                mesh_.brinks.push_back({to_screen(from), to_screen(to)});
            }
            from = to;
        }
    }

    const Map& map_;
    const World& world_;
    TilePos at_;
    std::array<std::array<Look, squares_per_side + 1>, squares_per_side + 1> samples_;
    TileMesh mesh_;
};

} // namespace

Tile drawn_ground_at(const Map& map, const World& world, Vec point) {
    const Cell& cell = map.cell(tile_under(point));
    Tile ground = ground_of(surface_below_decks(map, world, point));
    if (cell.has(ObjectLayer::Decks) && takes_paint(cell.tile)) {
        map.objects().visit_near(ObjectLayer::Decks, point, [&](const ObjectPart& deck) {
            if (deck.kind() == ObjectKind::Trapdoor && is_on_deck(*deck.object, deck.axis.from(), point)) {
                ground = Tile::Drop;
            }
        });
    }
    return ground;
}

bool FloorMesh::is_cut(const Cell& cell) {
    return cell.has(ObjectLayer::Shapes) || (cell.has(ObjectLayer::Decks) && takes_paint(cell.tile));
}

const TileMesh& FloorMesh::of(const Map& map, const World& world, TilePos at) {
    if (const std::array state{world.brink, world.cracks};
        objects_ != map.shared_objects() || brink_and_cracks_ != state) {
        objects_ = map.shared_objects();
        brink_and_cracks_ = state;
        meshes_.assign(static_cast<std::size_t>(map.width()) * static_cast<std::size_t>(map.height()),
                       std::nullopt);
    }
    const int number = at.y * map.width() + at.x;
    std::optional<TileMesh>& mesh = meshes_[static_cast<std::size_t>(number)];
    return mesh ? *mesh : mesh.emplace(TileMesher{map, world, at}.take());
}

} // namespace marble::client
