// A dance floor with a neon grid and glowing walls, over a circuit board.
#include "client/view/paint.h"
#include "client/view/theme_style.h"

namespace marble::client {
namespace {

Color neon_grid(Vec2 at) {
    const Color pane = shaded(colour(arcade_style.floor_rgb), 0.05F * (cell_hash(at, 4) - 0.7F));
    const float glow = 1 - smoothstep(0, 0.16F, std::min(from_grid(at.x * 4), from_grid(at.y * 4)));
    return blend(blend(pane, 0x5b3fd0, 0.2F * glow), 0x9a86ff, 0.5F * grid_lines(at, 4, 0.012F));
}

Color light_boxes(Vec2 at) {
    const Vec2 within = in_cell(at, 2);
    return blend(colour(0xe2fdff), 0x4fd8f5,
                 smoothstep(0.1F, 0.56F, std::max(std::abs(within.x), std::abs(within.y))));
}

Color circuit_board(Vec2 at) {
    // These are Truchet tiles: each cell has one diagonal, and they join up into a maze.
    const Vec2 within = in_cell(at, 16);
    const float aside = std::abs(within.x + (cell_hash(at, 16) > 0.5F ? within.y : -within.y));
    const float trace = 1 - smoothstep(0.04F, 0.14F, std::min(aside, 1 - aside));
    const Color ink = blend(colour(0x4a0c44), 0x08344c, smoothstep(0.3F, 0.7F, value_noise(at, 2, 2)));
    return blend(ink, 0x040109, 1 - trace * smoothstep(0.25F, 0.8F, value_noise(at, 4, 4, 5)));
}

Color disco_lights(Vec2 place, float seconds) {
    return blend(colour(0xffc4f4), 0xa8ffff, 0.5F + 0.5F * std::sin((place.x + place.y) / 260 + seconds / 2));
}

Color lit_pane(float x, float y) {
    return colour(0xb08cff, 0.3F * along_outline(std::abs(x) + std::abs(y) - 0.6F, 0.05F));
}

Color neon_cross(float x, float y) {
    return colour(0x7a4cf0, inside(std::max(std::abs(std::abs(x) - std::abs(y)) - 0.18F,
                                            std::abs(x) + std::abs(y) - 0.9F)));
}

} // namespace

const ThemeStyle arcade_style{.floor_rgb = 0x211647,
                              .wall_rgb = 0x9aeafa,
                              .backdrop_rgb = 0x08030f,
                              .wall_face_rgb = 0x2a86c0,
                              .ledge_rgb = 0x5c1668,
                              .lip_rgb = 0xff8ae6,
                              .lip_width = 2.6F,
                              .floor = neon_grid,
                              .wall = light_boxes,
                              .backdrop = circuit_board,
                              .motes = {90, 0x6ff0ff, {0, -18}, 1, 0.4F},
                              .light = disco_lights,
                              .floor_decal = lit_pane,
                              .wall_decal = neon_cross};

} // namespace marble::client
