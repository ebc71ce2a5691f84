// The textures of the theme that is being shown. They are painted when a level first needs them.
#pragma once

#include "client/view/sprite_batch.h"
#include "client/view/theme_style.h"

namespace marble::client {

Image paint_texture(TextureShader shader, unsigned size);

struct ThemeArt {
    explicit ThemeArt(const ThemeStyle& theme_style);

    const ThemeStyle* style;
    SpriteBatch floor;
    SpriteBatch walls;
    SpriteBatch floor_decals;
    SpriteBatch wall_decals;
    SpriteBatch backdrop;
};

} // namespace marble::client
