#include "client/view/map_view.h"

#include "client/view/art.h"
#include "client/view/colours.h"

#include <cmath>

namespace marble {
namespace {

constexpr float tile_px = whole_px(tile_size);
constexpr float ledge_depth = 14;
constexpr float wall_shadow = 9;

Ground ground(const Map& map, TilePos at) {
    return info(map.tile(at)).ground;
}

std::uint32_t line_rgb(const Line& line) {
    if (line.bounce() == Ratio{}) {
        return rgb::rail;
    }
    return line.bounce() > Line::default_bounce ? rgb::bumper : info(Tile::Wall).rgb;
}

} // namespace

MapView::MapView() : strokes_(paint_disc()), glows_(paint_glow()), gems_(paint_gem()) {
    tiles_.reserve(tile_table.size()); // A copied texture loses its mipmaps.
    for (const TileInfo& tile : tile_table) {
        tiles_.emplace_back(paint_tile(tile));
    }
}

void MapView::draw(sf::RenderTarget& target, const Setup& setup, const World& world, float seconds) {
    const sf::View& view = target.getView();
    const sf::Vector2f reach = view.getSize() / 2.F + sf::Vector2f{tile_px, tile_px};
    const sf::FloatRect visible{view.getCenter() - reach, reach * 2.F};
    const auto tile_at = [](float position) { return static_cast<int>(std::floor(position / tile_px)); };

    for (int y = tile_at(visible.top); y <= tile_at(visible.top + visible.height); ++y) {
        for (int x = tile_at(visible.left); x <= tile_at(visible.left + visible.width); ++x) {
            add_tile(setup.map(), {x, y});
            if (world.has_gem(setup.map().cell({x, y}))) {
                add_gem({x, y}, to_screen(setup.tuning.gem_radius), seconds);
            }
        }
    }
    for (Sprites& tiles : tiles_) {
        tiles.flush(target);
    }
    shading_.flush(target);
    draw_lines(target, setup.map(), visible);
    glows_.flush(target);
    gems_.flush(target);
}

void MapView::add_tile(const Map& map, TilePos at) {
    const sf::Vector2f corner = to_screen(top_left(at));
    const Ground here = ground(map, at);
    const Ground above = ground(map, {at.x, at.y - 1});
    if (here == Ground::None) {
        // The side of the tile above, going down into the dark.
        if (above != Ground::None) {
            shading_.add_box({corner, {tile_px, ledge_depth}}, colour(0x2c3656), colour(0x2c3656, 0.1F));
        }
        return;
    }
    tiles_[static_cast<std::size_t>(map.tile(at))].add_square(to_screen(centre(at)), tile_px / 2);
    if (here != Ground::Solid && above == Ground::Solid) {
        shading_.add_box({corner, {tile_px, wall_shadow}}, colour(rgb::black, 0.4F), colour(rgb::black, 0));
    }
}

void MapView::add_gem(TilePos at, float radius, float seconds) {
    const float bob = std::sin(3 * seconds + static_cast<float>(at.x + at.y));
    glows_.add_square(to_screen(centre(at)), radius * 2.2F, colour(rgb::gold, 0.3F + 0.08F * bob));
    gems_.add_square(to_screen(centre(at)) + sf::Vector2f{0, bob}, radius * 1.2F);
}

void MapView::draw_lines(sf::RenderTarget& target, const Map& map, sf::FloatRect visible) {
    const auto add_all = [&](auto add) {
        for (const Line& line : map.lines()) {
            const sf::Vector2f from = to_screen(line.from());
            const sf::Vector2f to = to_screen(line.to());
            if (visible.intersects({from, to - from + sf::Vector2f{0.5F, 0.5F}})) {
                add(line, from, to);
            }
        }
    };
    add_all([&](const Line& /*line*/, sf::Vector2f from, sf::Vector2f to) {
        strokes_.add_stroke(from, to, 4.5F, colour(0x141a2e));
    });
    add_all([&](const Line& line, sf::Vector2f from, sf::Vector2f to) {
        strokes_.add_stroke(from, to, 3.2F, colour(line_rgb(line)));
    });
    // A groove tells a rail from a wall without relying on colour.
    add_all([&](const Line& line, sf::Vector2f from, sf::Vector2f to) {
        if (line.bounce() == Ratio{}) {
            strokes_.add_stroke(from, to, 0.9F, colour(0x5a3008));
        }
    });
    strokes_.flush(target);
}

} // namespace marble
