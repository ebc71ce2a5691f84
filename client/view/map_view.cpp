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

/// Returns the square of `tiles` each way that a texture fills, of which the tile is a part.
Rect texture_box(TilePos at, int tiles) {
    const float side = tile_px * static_cast<float>(tiles);
    return {to_screen(top_left({at.x - at.x % tiles, at.y - at.y % tiles})), {side, side}};
}

/// Adds a decal to one tile in `rarity`, turned and placed by the tile's hash.
void scatter(SpriteBatch& decals, TilePos at, float rarity, Vec2 middle, float half_size, float turns) {
    if (lattice_hash(at.x, at.y, 8) * rarity < 1) {
        decals.add_turned(middle, half_size, heading(0.25F + turns * lattice_hash(at.x, at.y, 9)),
                          opaque_white);
    }
}

} // namespace

MapView::MapView() : cracks_(paint_cracks()), strokes_(paint_disc()), glows_(paint_glow()) {
    for (const TileInfo& tile : tile_table) {
        if (has_mark(tile.tile)) {
            marks_.try_emplace(tile.tile, paint_mark(tile.tile));
        } else if (bears_marbles(tile.tile) && ground_of(tile.tile) == tile.tile &&
                   tile.tile != Tile::Floor) {
            grounds_.try_emplace(tile.tile, paint_tile(tile),
                                 tile.arrow != Direction{} ? Sampling::Repeating : Sampling::Mipmapped);
        }
        if (tile.prize == Prize::Pickup || tile.tile == Tile::Bumper) {
            pickups_.try_emplace(tile.tile, paint_object(tile.tile));
        }
    }
}

ThemeArt& MapView::use(const ThemeStyle& style) {
    return art_ && art_->style == &style ? *art_ : art_.emplace(style);
}

void MapView::draw_ground(RenderTarget& target, const Map& map, const World& world, float seconds,
                          float start_marks) {
    for_visible_tiles(target.visible(), map, [&](TilePos at) {
        const Cell& cell = map.cell(at);
        if (FloorMesh::is_cut(cell)) {
            add_cut_floor(map, world, at, seconds);
        } else if (is_wall(map, at)) {
            add_wall(map, at);
            add_brinks(map, world, at);
        } else if (world.tile(cell) != Tile::Drop) {
            add_floor(map, world, at, seconds);
            add_brinks(map, world, at);
        }
        if (const float opacity = cell.tile == Tile::Hill ? 1 : start_marks;
            has_mark(cell.tile) && opacity > 0 && drawn_ground_at(map, world, centre(at)) != Tile::Drop) {
            marks_.at(cell.tile).add_square(to_screen(centre(at)), tile_px / 2, colour(rgb::white, opacity));
        }
    });
    ledges_.flush(target);
    art_->floor.flush(target);
    art_->floor_decals.flush(target);
    for (auto* batches : {&grounds_, &marks_}) {
        for (auto& [tile, sprites] : *batches) {
            sprites.flush(target);
        }
    }
    cracks_.flush(target);
    shading_.flush(target);
    draw_lines(target, map);
    art_->walls.flush(target);
    wall_edges_.flush(target);
    art_->wall_decals.flush(target);
}

void MapView::draw_pickups(RenderTarget& target, const Map& map, const Tuning& tuning, const World& world,
                           float seconds) {
    const float gem_radius = to_screen(tuning.gem_radius);
    for_visible_tiles(target.visible(), map, [&](TilePos at) {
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
    const Rect box{x, y, tile_px, tile_px};
    if (world.is_cracked(cell)) {
        cracks_.add_square(box.centre() +
                               heading(9 * seconds + 0.37F * static_cast<float>(3 * at.x + at.y)) * 0.7F,
                           tile_px / 2);
    }
    if (tile.arrow != Direction{}) {
        grounds_.at(cell.tile).add_shifted(box, to_vec2(tile.arrow.x, tile.arrow.y) *
                                                    std::fmod(1.5F * seconds, 1.F));
    } else {
        add_ground(ground_of(cell.tile), corners_of(box), at, seconds);
    }
    add_wall_shadows(map, at);
}

/// Adds a tile's ground, or the part of it within the outline.
void MapView::add_ground(Tile ground, std::span<const Vec2> outline, TilePos at, float seconds) {
    if (ground != Tile::Floor) {
        grounds_.at(ground).add_cut_out(outline, texture_box(at, 1), chequered(at));
        return;
    }
    const ThemeStyle& style = *art_->style;
    art_->floor.add_lit_cut_out(outline, texture_box(at, ThemeStyle::floor_tiles), [&](Vec2 place) {
        return style.light != nullptr ? style.light(place, seconds) : opaque_white;
    });
    const bool is_whole = length(outline[2] - outline[0]) > 1.4F * tile_px;
    if (style.floor_decal != nullptr && is_whole) {
        scatter(art_->floor_decals, at, 14, to_screen(centre(at)), 11, 1);
    }
}

void MapView::add_cut_floor(const Map& map, const World& world, TilePos at, float seconds) {
    const TileMesh& mesh = mesh_.of(map, world, at);
    const Rect box{to_screen(top_left(at)), {tile_px, tile_px}};
    for (const TileMesh::Piece& piece : mesh.pieces) {
        add_ground(piece.ground, piece.outline, at, seconds);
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
    const ThemeStyle& style = *art_->style;
    const Vec2 inwards = Vec2{-way.y, way.x} * (style.lip_width / std::max(length(way), 0.01F));
    const Color lip = colour(style.lip_rgb);
    shading_.add_corners({from, to, to + inwards, from + inwards}, lip, lip);
    if (way.x < 0) {
        const Vec2 rim{0, 7};
        const Vec2 depth{0, ledge_depth};
        const Color face = colour(style.ledge_rgb);
        ledges_.add_corners({from + rim, to + rim, to + depth, from + depth}, shaded(face, -0.25F),
                            shaded(colour(style.ledge_rgb, 0), -0.5F));
        ledges_.add_corners({from, to, to + rim, from + rim}, face, face);
    }
}

/// Walls that touch make one block, with a top and a face towards the eye.
void MapView::add_wall(const Map& map, TilePos at) {
    const auto [x, y] = to_screen(top_left(at));
    const bool has_face = !is_wall(map, {at.x, at.y + 1});
    const float top = has_face ? tile_px - wall_face : tile_px;
    const ThemeStyle& style = *art_->style;
    const Color face = colour(style.wall_face_rgb);
    art_->walls.add_cut_out(corners_of({x, y, tile_px, top}), texture_box(at, ThemeStyle::wall_tiles),
                            opaque_white);
    if (style.wall_decal != nullptr) {
        scatter(art_->wall_decals, at, 7, {x + tile_px / 2, y + top / 2}, 11.5F, 0);
    }
    if (has_face) {
        wall_edges_.add_box({x, y + top, tile_px, wall_face}, face, shaded(face, -0.3F));
        add_flat(wall_edges_, {x, y + top - edge, tile_px, edge}, colour(rgb::white, 0.35F));
    }
    if (!is_wall(map, {at.x, at.y - 1})) {
        add_flat(wall_edges_, {x, y, tile_px, edge}, colour(rgb::white, 0.65F));
    }
    if (!is_wall(map, {at.x - 1, at.y})) {
        add_flat(wall_edges_, {x, y, edge, top}, colour(rgb::white, 0.5F));
    }
    if (!is_wall(map, {at.x + 1, at.y})) {
        add_flat(wall_edges_, {x + tile_px - edge, y, edge, top}, face);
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
    const Vec2 reach = target.visible().size / 2.F + Vec2{tile_px, tile_px};
    const Rect visible{target.visible().centre - reach, reach * 2.F};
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
