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

bool is_void(const Map& map, const World& world, TilePos at) {
    return world.tile(map.cell(at)) == Tile::Drop;
}

void add_flat(SpriteBatch& sprites, Rect box, Color fill) {
    sprites.add_box(box, fill, fill);
}

} // namespace

MapView::MapView() : cracks_(paint_cracks()), strokes_(paint_disc()), glows_(paint_glow()) {
    for (const TileInfo& tile : tile_table) {
        tiles_.emplace_back(paint_tile(tile),
                            tile.arrow != Direction{} ? Sampling::Repeating : Sampling::Mipmapped);
        if (tile.prize == Prize::Pickup || tile.tile == Tile::Bumper) {
            objects_.try_emplace(tile.tile, paint_object(tile.tile));
        }
    }
}

void MapView::draw_ground(RenderTarget& target, const Map& map, const World& world, float seconds) {
    for_visible_tiles(target.view(), map, [&](TilePos at) {
        if (is_wall(map, at)) {
            add_wall(map, at);
        } else if (is_void(map, world, at)) {
            add_ledge(map, world, at);
        } else {
            add_floor(map, world, at, seconds);
        }
    });
    ledges_.flush(target);
    for (SpriteBatch& tiles : tiles_) {
        tiles.flush(target);
    }
    cracks_.flush(target);
    shading_.flush(target);
    draw_lines(target, map);
    walls_.flush(target);
}

void MapView::draw_objects(RenderTarget& target, const Map& map, const Tuning& tuning, const World& world,
                           float seconds) {
    const float gem_radius = to_screen(tuning.gem_radius);
    for_visible_tiles(target.view(), map, [&](TilePos at) {
        const Cell& cell = map.cell(at);
        // A bumper goes on working when the floor around it has gone.
        if (const Tile tile = cell.tile == Tile::Bumper ? cell.tile : world.tile(cell);
            objects_.contains(tile)) {
            add_object(tile, to_screen(centre(at)), gem_radius, seconds);
        }
    });
    for (const std::optional<Vec>& gem : world.loose_gems) {
        if (gem) {
            add_object(Tile::Gem, to_screen(*gem), gem_radius, 3 * seconds);
        }
    }
    glows_.flush(target);
    for (auto& [tile, sprites] : objects_) {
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
    SpriteBatch& sprites = tiles_[static_cast<std::size_t>(cell.tile)];
    if (tile.arrow != Direction{}) {
        sprites.add_shifted({x, y, tile_px, tile_px},
                            to_vec2(tile.arrow.x, tile.arrow.y) * std::fmod(1.5F * seconds, 1.F));
    } else {
        sprites.add_square(middle, tile_px / 2, colour((at.x + at.y) % 2 == 0 ? rgb::white : 0xf1f1f4));
    }
    if (is_wall(map, {at.x, at.y - 1})) {
        shading_.add_box({x, y, tile_px, wall_shadow}, colour(rgb::black, 0.42F), colour(rgb::black, 0));
    }
    if (is_wall(map, {at.x - 1, at.y})) {
        add_flat(shading_, {x, y, wall_shadow / 4, tile_px}, colour(rgb::black, 0.14F));
        add_flat(shading_, {x, y, wall_shadow / 2, tile_px}, colour(rgb::black, 0.14F));
    }
    // A bright lip wherever there is a fall.
    const std::array<std::pair<TilePos, Rect>, 4> lips{
        {{{at.x, at.y - 1}, {x, y, tile_px, edge}},
         {{at.x, at.y + 1}, {x, y + tile_px - edge, tile_px, edge}},
         {{at.x - 1, at.y}, {x, y, edge, tile_px}},
         {{at.x + 1, at.y}, {x + tile_px - edge, y, edge, tile_px}}}};
    for (const auto& [beyond, lip] : lips) {
        if (is_void(map, world, beyond)) {
            add_flat(shading_, lip, colour(0xcfdcff, 0.55F));
        }
    }
}

/// Adds the side of the tile above, going down into the dark.
void MapView::add_ledge(const Map& map, const World& world, TilePos at) {
    if (!is_void(map, world, {at.x, at.y - 1})) {
        const auto [x, y] = to_screen(top_left(at));
        const std::uint32_t rock = at.x % 2 == 0 ? 0x283252 : 0x252e4c;
        add_flat(ledges_, {x, y, tile_px, 7}, colour(0x333f66));
        ledges_.add_box({x, y + 7, tile_px, ledge_depth - 7}, colour(rock), colour(rock, 0));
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

void MapView::add_object(Tile tile, Vec2 centre, float gem_radius, float seconds) {
    SpriteBatch& sprites = objects_.at(tile);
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
