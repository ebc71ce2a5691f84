// The deck of a station, over a nebula.
#include "client/view/paint.h"
#include "client/view/theme_style.h"

namespace marble::client {
namespace {

Color deck_plates(Vec2 at) {
    const Color plate = shaded(colour(space_style.floor_rgb),
                               0.09F * (cell_hash(at, 4) - 0.5F) + 0.03F * (value_noise(at, 8, 128) - 0.5F));
    const Vec2 within = in_cell(at, 4);
    const float bevel = smoothstep(0.43F, 0.46F, std::max(-within.x, -within.y));
    const bool is_vent =
        cell_hash(at, 4, 3) > 0.86F && std::max(std::abs(within.x), std::abs(within.y)) < 0.26F;
    const float slots = is_vent ? smoothstep(0.2F, 0.3F, from_grid(within.y * 8)) : 0;
    return shaded(plate, 0.07F * bevel - 0.14F * slots - 0.34F * grid_lines(at, 4, 0.02F));
}

Color hull_blocks(Vec2 at) {
    const Vec2 within = in_cell(at, 2);
    const float inset =
        1 - smoothstep(0.01F, 0.03F, std::abs(std::max(std::abs(within.x), std::abs(within.y)) - 0.33F));
    return shaded(colour(space_style.wall_rgb), -0.09F * inset - 0.16F * grid_lines(at, 2, 0.02F));
}

Color nebula(Vec2 at) {
    const float cloud = fractal_noise(at, 4);
    const Color violet = blend(colour(0x060818), 0x37205e, smoothstep(0.42F, 0.85F, cloud));
    return blend(violet, 0x0f3a5c, 0.7F * smoothstep(0.5F, 0.85F, fractal_noise(at, 2, 9)));
}

Color starlight(Vec2 place, float /*seconds*/) {
    return blend(opaque_white, 0xb9c0ee, value_noise(place / 4096, 16, 16));
}

Color beacon(float x, float y) {
    const float radius = std::hypot(x, y);
    return blend(colour(0x3c466b, inside(radius - 0.6F)), 0x7fe8ff, inside(radius - 0.38F));
}

} // namespace

const ThemeStyle space_style{.floor_rgb = 0x64677f,
                             .wall_rgb = 0xd6dcee,
                             .backdrop_rgb = 0x0d0f28,
                             .wall_face_rgb = 0x7a84a8,
                             .ledge_rgb = 0x363b5c,
                             .lip_rgb = 0xb5ecff,
                             .lip_width = 1.8F,
                             .floor = deck_plates,
                             .wall = hull_blocks,
                             .backdrop = nebula,
                             .motes = {320, 0xc4d2ff, {}, 1, 0.3F},
                             .light = starlight,
                             .wall_decal = beacon};

} // namespace marble::client
