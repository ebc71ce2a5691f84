#include "client/hud/minimap.h"

#include "client/view/marbles_view.h"
#include "common/rules/hill.h"

namespace marble::client {
namespace {

constexpr float longest_side = 150;

sf::Color shade_of(Tile tile) {
    if (tile == Tile::Exit) {
        return colour(rgb::gold);
    }
    return colour(info(tile).rgb, tile == Tile::Drop ? 0 : 0.9F);
}

} // namespace

Minimap::Minimap(const Map& map) {
    // Several pixels to a tile, so that a small map is not blurred.
    const int pixels = std::max(1, 400 / std::max(map.width(), map.height()));
    const sf::Vector2u size{sf::Vector2i{map.width(), map.height()} * pixels};
    sf::Image image;
    image.create(size.x, size.y);
    for (unsigned y = 0; y < size.y; ++y) {
        for (unsigned x = 0; x < size.x; ++x) {
            image.setPixel(x, y,
                           shade_of(map.tile({static_cast<int>(x) / pixels, static_cast<int>(y) / pixels})));
        }
    }
    load_smooth(texture_, image);
}

void Minimap::draw(const HudContext& context, sf::Vector2f corner) const {
    constexpr float padding = 8;
    Canvas& canvas = context.canvas;
    const FrameView& frame = context.frame;
    const sf::Vector2f map_size =
        to_screen(top_left({frame.setup.map().width(), frame.setup.map().height()}));
    const float scale = longest_side / std::max(map_size.x, map_size.y);
    const sf::Vector2f size = map_size * scale;
    const sf::Vector2f border{padding, padding};
    const sf::Vector2f origin = corner - size - border;
    canvas.panel({origin - border, size + 2.F * border});
    canvas.image(texture_, {origin, size});
    if (const auto zone = zone_at(frame.round.played(), frame.setup)) {
        canvas.dot(origin + to_screen(zone->centre) * scale, std::max(to_screen(zone_radius) * scale, 5.F),
                   colour(rgb::zone, 0.7F));
    }
    for (const bool own : {false, true}) {
        for (Slot slot = 0; slot < frame.poses.size(); ++slot) {
            if (frame.poses[slot].state == MarbleState::Rolling && frame.is_own(slot) == own) {
                const sf::Vector2f place = origin + to_screen(frame.poses[slot].position) * scale;
                canvas.dot(place, own ? 6.5F : 4.2F, colour(own ? rgb::white : rgb::panel));
                canvas.dot(place, own ? 4.2F : 3.2F, accent_of(frame, slot));
            }
        }
    }
}

} // namespace marble::client
