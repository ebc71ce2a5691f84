#include "client/hud/minimap.h"

#include "client/view/marbles_view.h"
#include "client/view/theme_style.h"
#include "common/level/object_colours.h"
#include "common/level/object_reach.h"
#include "common/rules/gates.h"
#include "common/rules/hill.h"

namespace marble::client {
namespace {

Color shade_of(Tile tile, Theme theme) {
    if (tile == Tile::Exit) {
        return colour(rgb::gold);
    }
    return colour(tile_rgb(tile, style_of(theme)), tile == Tile::Drop ? 0 : 0.9F);
}

} // namespace

Minimap::Minimap(const Level& level) {
    const Map& map = level.map;
    // Several pixels to a tile, so that a small map is not blurred.
    const int pixels = std::max(1, 400 / std::max(map.width(), map.height()));
    Image image{static_cast<unsigned>(map.width() * pixels), static_cast<unsigned>(map.height() * pixels)};
    for (unsigned y = 0; y < image.height; ++y) {
        for (unsigned x = 0; x < image.width; ++x) {
            const Vec corner{scaled(tile_size, x, pixels), scaled(tile_size, y, pixels)};
            const Vec point = corner + Vec{tile_size, tile_size} / (2 * pixels);
            const Object* deck = deck_resting_at(map, point);
            image.at(x, y) =
                deck != nullptr ? colour(object_rgb(*deck), 0.6F) : shade_of(map.surface(point), level.theme);
        }
    }
    texture_ = make_texture(image);
}

void Minimap::draw(const HudContext& context, Vec2 corner, float longest_side) const {
    constexpr float padding = 8;
    Canvas& canvas = context.canvas;
    const FrameView& frame = context.frame;
    const Vec2 map_size = to_screen(top_left({frame.setup.map().width(), frame.setup.map().height()}));
    const float scale = longest_side / std::max(map_size.x, map_size.y);
    const Vec2 size = map_size * scale;
    const Vec2 border{padding, padding};
    const Vec2 origin = corner - size - border;
    canvas.panel({origin - border, size + border * 2});
    canvas.image(texture_, {origin, size});
    if (const auto zone = zone_at(frame.round.played(), frame.setup)) {
        canvas.dot(origin + to_screen(zone->centre) * scale, std::max(to_screen(zone_radius) * scale, 5.F),
                   colour(rgb::zone, 0.7F));
    }
    for (const Slot own : frame.own) {
        if (const Segment* gate = next_gate(frame.round.players[own], frame.setup)) {
            canvas.dot(origin + to_screen(gate->at(gate->length() / 2)) * scale, 4.5F, colour(rgb::zone));
        }
    }
    for (const bool own : {false, true}) {
        for (Slot slot = 0; slot < frame.poses.size(); ++slot) {
            if (frame.poses[slot].state == MarbleState::Rolling && frame.is_own(slot) == own) {
                const Vec2 place = origin + to_screen(frame.poses[slot].position) * scale;
                canvas.dot(place, own ? 6.5F : 4.2F, colour(own ? rgb::white : rgb::panel));
                canvas.dot(place, own ? 4.2F : 3.2F, accent_of(frame, slot));
            }
        }
    }
}

} // namespace marble::client
