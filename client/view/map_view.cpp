#include "client/view/map_view.h"

#include "client/view/art.h"
#include "client/view/colours.h"
#include "common/rules/abilities.h"

namespace marble::client {
namespace {

constexpr float tile_px = whole_px(tile_size);
// The light comes from the top left, and the eye looks in a little from the bottom.
constexpr float ledge_depth = 30;
constexpr float wall_face = 9;
constexpr float wall_shadow = 10;
constexpr float edge = 1.5F;

bool is_wall(const Map& map, TilePos at) {
    return info(map.tile(at)).ground == Ground::Solid;
}

Color chequered(TilePos at) {
    return colour((at.x + at.y) % 2 == 0 ? rgb::white : 0xf1f1f4);
}

void add_flat(SpriteBatch& sprites, Rect box, Color fill) {
    sprites.add_box(box, fill, fill);
}

} // namespace

MapView::MapView() : cracks_(paint_cracks()), strokes_(paint_disc()), glows_(paint_glow()) {
    for (const TileInfo& tile : tile_table) {
        if (has_mark(tile.tile)) {
            marks_.try_emplace(tile.tile, paint_mark(tile.tile));
        } else if (bears_marbles(tile.tile) && ground_of(tile.tile) == tile.tile) {
            grounds_.try_emplace(tile.tile, paint_tile(tile),
                                 tile.arrow != Direction{} ? Sampling::Repeating : Sampling::Mipmapped);
        }
        if (tile.prize == Prize::Pickup || tile.tile == Tile::Bumper) {
            pickups_.try_emplace(tile.tile, paint_object(tile.tile));
        }
    }
}

void MapView::draw_ground(RenderTarget& target, const Map& map, const World& world, float seconds) {
    for_visible_tiles(target.view(), map, [&](TilePos at) {
        const Cell& cell = map.cell(at);
        if (FloorMesh::is_cut(cell)) {
            add_cut_floor(map, world, at);
        } else if (is_wall(map, at)) {
            add_wall(map, at);
            add_brinks(map, world, at);
        } else if (world.tile(cell) != Tile::Drop) {
            add_floor(map, world, at, seconds);
            add_brinks(map, world, at);
        }
        if (has_mark(cell.tile) && drawn_ground_at(map, world, centre(at)) != Tile::Drop) {
            marks_.at(cell.tile).add_square(to_screen(centre(at)), tile_px / 2);
        }
    });
    ledges_.flush(target);
    for (auto* batches : {&grounds_, &marks_}) {
        for (auto& [tile, sprites] : *batches) {
            sprites.flush(target);
        }
    }
    cracks_.flush(target);
    shading_.flush(target);
    draw_lines(target, map);
    walls_.flush(target);
}

void MapView::draw_pickups(RenderTarget& target, const Map& map, const Tuning& tuning, const World& world,
                           float seconds) {
    const float gem_radius = to_screen(tuning.gem_radius);
    for_visible_tiles(target.view(), map, [&](TilePos at) {
        const Cell& cell = map.cell(at);
        // A bumper goes on working when the floor around it has gone.
        if (const Tile tile = cell.tile == Tile::Bumper ? cell.tile : world.tile(cell);
            pickups_.contains(tile)) {
            add_pickup(tile, to_screen(centre(at)), gem_radius, seconds);
        }
    });
    for (const std::optional<Vec>& gem : world.loose_gems) {
        if (gem) {
            add_pickup(Tile::Gem, to_screen(*gem), gem_radius, 3 * seconds);
        }
    }
    glows_.flush(target);
    for (auto& [tile, sprites] : pickups_) {
        sprites.flush(target);
    }
}

void MapView::add_floor(const Map& map, const World& world, TilePos at, float seconds) {
    const Cell& cell = map.cell(at);
    const TileInfo& tile = info(cell.tile);
    const auto [x, y] = to_screen(top_left(at));
    Vec2 middle = to_screen(centre(at));
    if (world.is_cracked(cell)) {
        middle += heading(9 * seconds + 0.37F * static_cast<float>(3 * at.x + at.y)) * 0.7F;
        cracks_.add_square(middle, tile_px / 2);
    }
    SpriteBatch& sprites = grounds_.at(ground_of(cell.tile));
    if (tile.arrow != Direction{}) {
        sprites.add_shifted({x, y, tile_px, tile_px},
                            to_vec2(tile.arrow.x, tile.arrow.y) * std::fmod(1.5F * seconds, 1.F));
    } else {
        sprites.add_square(middle, tile_px / 2, chequered(at));
    }
    add_wall_shadows(map, at);
}

void MapView::add_cut_floor(const Map& map, const World& world, TilePos at) {
    const TileMesh& mesh = mesh_.of(map, world, at);
    const Rect box{to_screen(top_left(at)), {tile_px, tile_px}};
    for (const TileMesh::Piece& piece : mesh.pieces) {
        grounds_.at(piece.ground).add_cut_out(piece.outline, box, chequered(at));
        if (piece.is_cracked) {
            cracks_.add_cut_out(piece.outline, box, opaque_white);
        }
    }
    for (const auto& [from, to] : mesh.brinks) {
        add_brink(from, to);
    }
    if (mesh.pieces.size() == 1) {
        add_wall_shadows(map, at);
    }
}

void MapView::add_wall_shadows(const Map& map, TilePos at) {
    const auto [x, y] = to_screen(top_left(at));
    if (is_wall(map, {at.x, at.y - 1})) {
        shading_.add_box({x, y, tile_px, wall_shadow}, colour(rgb::black, 0.42F), colour(rgb::black, 0));
    }
    if (is_wall(map, {at.x - 1, at.y})) {
        add_flat(shading_, {x, y, wall_shadow / 4, tile_px}, colour(rgb::black, 0.14F));
        add_flat(shading_, {x, y, wall_shadow / 2, tile_px}, colour(rgb::black, 0.14F));
    }
}

/// Adds the sides of a whole tile that have a drop beside them.
void MapView::add_brinks(const Map& map, const World& world, TilePos at) {
    const Corners corners = corners_of({to_screen(top_left(at)), {tile_px, tile_px}});
    constexpr std::array<Direction, 4> outwards{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    for (std::size_t side = 0; side < outwards.size(); ++side) {
        const Vec beside = centre(at) + as_vec(outwards[side]) * (tile_size / 2 + 0.3_px).units;
        if (drawn_ground_at(map, world, beside) == Tile::Drop) {
            add_brink(corners[side], corners[(side + 1) % 4]);
        }
    }
}

/// Adds a bright lip along an edge that runs clockwise round the floor, and if it faces the eye, the ledge
/// below it.
void MapView::add_brink(Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const Vec2 inwards = Vec2{-way.y, way.x} * (edge / std::max(length(way), 0.01F));
    const Color lip = colour(0xcfdcff, 0.55F);
    shading_.add_corners({from, to, to + inwards, from + inwards}, lip, lip);
    if (way.x < 0) {
        const Vec2 rim{0, 7};
        const Vec2 depth{0, ledge_depth};
        ledges_.add_corners({from + rim, to + rim, to + depth, from + depth}, colour(0x27304f),
                            colour(0x27304f, 0));
        ledges_.add_corners({from, to, to + rim, from + rim}, colour(0x333f66), colour(0x333f66));
    }
}

/// Walls that touch make one block, with a top and a face towards the eye.
void MapView::add_wall(const Map& map, TilePos at) {
    const auto [x, y] = to_screen(top_left(at));
    const bool has_face = !is_wall(map, {at.x, at.y + 1});
    const float top = has_face ? tile_px - wall_face : tile_px;
    const Color stone = blend(colour(info(Tile::Wall).rgb), 0x46557a, (at.x + at.y) % 2 == 0 ? 0.22F : 0.25F);
    add_flat(walls_, {x, y, tile_px, top}, stone);
    if (has_face) {
        walls_.add_box({x, y + top, tile_px, wall_face}, colour(0x6f7ba0), colour(0x4d5880));
        add_flat(walls_, {x, y + top - edge, tile_px, edge}, colour(rgb::white, 0.35F));
    }
    if (!is_wall(map, {at.x, at.y - 1})) {
        add_flat(walls_, {x, y, tile_px, edge}, colour(rgb::white, 0.65F));
    }
    if (!is_wall(map, {at.x - 1, at.y})) {
        add_flat(walls_, {x, y, edge, top}, colour(rgb::white, 0.5F));
    }
    if (!is_wall(map, {at.x + 1, at.y})) {
        add_flat(walls_, {x + tile_px - edge, y, edge, top}, colour(0x6f7ba0));
    }
}

void MapView::add_pickup(Tile tile, Vec2 centre, float gem_radius, float seconds) {
    SpriteBatch& sprites = pickups_.at(tile);
    if (tile == Tile::Bumper) {
        const float radius = to_screen(bumper_radius) * 1.12F;
        glows_.add_square(centre + Vec2{2, 6}, radius * 1.6F, colour(rgb::black, 0.8F));
        sprites.add_square(centre + Vec2{0, 4}, radius, colour(0x603050));
        sprites.add_square(centre - Vec2{0, 1}, radius);
        return;
    }
    const float bob = std::sin(3 * seconds + (centre.x + centre.y) / tile_px);
    const float radius = gem_radius * (tile == Tile::Gem ? 1.2F : 1.55F);
    glows_.add_square(centre + Vec2{1, radius}, radius * 0.8F, colour(rgb::black, 0.45F));
    glows_.add_square(centre, radius * 1.9F,
                      colour(tile == Tile::Gem ? rgb::gold : power_rgb(power_of(tile)), 0.3F + 0.08F * bob));
    sprites.add_square(centre + Vec2{0, 1.3F * bob - 1}, radius);
}

void MapView::draw_lines(RenderTarget& target, const Map& map) {
    const Vec2 reach = target.view().size / 2.F + Vec2{tile_px, tile_px};
    const Rect visible{target.view().centre - reach, reach * 2.F};
    std::vector<const Line*> seen;
    for (const Line& line : map.lines()) {
        const Vec2 from = to_screen(line.from());
        if (visible.intersects({from, to_screen(line.to()) - from + Vec2{0.5F, 0.5F}})) {
            seen.push_back(&line);
        }
    }
    const auto add_all = [&](auto add) {
        for (const Line* line : seen) {
            add(*line, to_screen(line->from()), to_screen(line->to()));
        }
    };
    add_all([&](const Line& /*line*/, Vec2 from, Vec2 to) {
        strokes_.add_stroke(from + Vec2{1, 5}, to + Vec2{1, 5}, 4, colour(0x1d2440));
    });
    add_all([&](const Line& line, Vec2 from, Vec2 to) {
        strokes_.add_stroke(from + Vec2{0, 2.5F}, to + Vec2{0, 2.5F}, 3.4F,
                            blend(colour(line_rgb(line.bounce())), rgb::sheet, 0.5F));
    });
    add_all([&](const Line& line, Vec2 from, Vec2 to) {
        strokes_.add_stroke(from, to, 3.2F, colour(line_rgb(line.bounce())));
    });
    // A groove tells a rail from a wall without relying on colour.
    add_all([&](const Line& line, Vec2 from, Vec2 to) {
        if (line.bounce() == Ratio{}) {
            strokes_.add_stroke(from, to, 0.9F, colour(0x5a3008));
        }
    });
    strokes_.flush(target);
}

} // namespace marble::client
