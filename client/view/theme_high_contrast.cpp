// Flat colours that are far apart, and nothing that only decorates.
#include "client/view/theme_style.h"

namespace marble::client {
namespace {

Color plain_grid(Vec2 at) {
    return blend(colour(high_contrast_style.floor_rgb), rgb::white, 0.12F * grid_lines(at, 4, 0.015F));
}

Color plain_white(Vec2 /*at*/) {
    return opaque_white;
}

} // namespace

const ThemeStyle high_contrast_style{.floor_rgb = 0x1b1d21,
                                     .wall_rgb = rgb::white,
                                     .backdrop_rgb = rgb::black,
                                     .wall_face_rgb = 0xa0a0a0,
                                     .ledge_rgb = 0x606060,
                                     .lip_rgb = 0xffee58,
                                     .lip_width = 3.5F,
                                     .floor = plain_grid,
                                     .wall = plain_white};

} // namespace marble::client
