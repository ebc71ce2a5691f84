// Frosted stone with banks of snow, over a polar sea.
#include "client/view/paint.h"
#include "client/view/theme_style.h"

namespace marble::client {
namespace {

Color frosted_stone(Vec2 at) {
    const Color stone = shaded(colour(glacier_style.floor_rgb), 0.08F * (cell_hash(at, 4) - 0.6F));
    const float frost =
        smoothstep(0.35F, 0.9F, fractal_noise(at, 4, 2)) * (0.6F + 0.4F * value_noise(at, 128, 128));
    return blend(stone, 0xdfeaf5, 0.16F * frost + 0.2F * grid_lines(at, 4, 0.022F));
}

Color snow_bank(Vec2 at) {
    const float slope = value_noise(at, 4, 8) - value_noise(at + Vec2{0.02F, 0.03F}, 4, 8);
    return blend(colour(0xf7fbff), 0xb4d2f0, 0.2F + 1.5F * slope + 0.1F * value_noise(at, 64, 64));
}

Color polar_sea(Vec2 at) {
    const CellSample floe = cellular_noise(at, 8);
    const Color water = blend(colour(0x04122a), 0x06304a, smoothstep(0.3F, 0.8F, fractal_noise(at, 2)));
    return blend(water, 0x1b4468, floe.id > 0.45F ? floe.id * smoothstep(0.14F, 0.2F, floe.to_border) : 0);
}

Color aurora(Vec2 place, float seconds) {
    const float band = value_noise({(place.x + place.y + 20 * seconds) / 4096, place.y / 4096}, 16, 4);
    return blend(colour(0xe6fff6), 0xe4dcff, band);
}

Color snowflake(float x, float y) {
    const float radius = std::hypot(x, y);
    const float angle = std::remainder(std::atan2(y, x), 1.0472F);
    const float aside = std::abs(radius * std::sin(angle));
    const float twig = aside < 0.17F ? along_outline(radius * std::cos(angle) - 0.4F - aside, 0.04F) : 0;
    return colour(rgb::white, 0.24F * std::max(twig, inside(std::max(aside - 0.035F, radius - 0.75F))));
}

Color fir_tree(float x, float y) {
    const float radius = std::hypot(x, y);
    const float spikes = std::abs(std::remainder(std::atan2(y, x), 0.7854F));
    const Color needles = shaded(colour(0x2c6b66, inside(radius - 0.95F + 0.8F * spikes)), -0.15F * (x + y));
    return blend(blend(needles, 0x6fa9a4, inside(radius - 0.36F - 0.6F * spikes)), rgb::white,
                 inside(radius - 0.3F + 0.4F * spikes));
}

} // namespace

const ThemeStyle glacier_style{.floor_rgb = 0x64748a,
                               .wall_rgb = 0xeaf3fc,
                               .backdrop_rgb = 0x0a2340,
                               .wall_face_rgb = 0x7fb4dc,
                               .ledge_rgb = 0x4f8fbe,
                               .lip_rgb = 0xf4faff,
                               .lip_width = 3.2F,
                               .floor = frosted_stone,
                               .wall = snow_bank,
                               .backdrop = polar_sea,
                               .backdrop_drift = {-4, 2},
                               .motes = {260, rgb::white, {-22, 34}, 1.3F, 0},
                               .light = aurora,
                               .floor_decal = snowflake,
                               .wall_decal = fir_tree};

} // namespace marble::client
