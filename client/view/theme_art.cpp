#include "client/view/theme_art.h"

#include "client/view/paint.h"

namespace marble::client {
namespace {

SpriteBatch decal_batch(SpriteShader shader) {
    return shader != nullptr ? SpriteBatch{paint(shader, image_size / 2)} : SpriteBatch{};
}

} // namespace

Image paint_texture(TextureShader shader, unsigned size) {
    return paint([&](float x, float y) { return shader({(x + 1) / 2, (y + 1) / 2}); }, size);
}

ThemeArt::ThemeArt(const ThemeStyle& theme_style)
    : style(&theme_style), floor(paint_texture(style->floor, 384), Sampling::Repeating),
      walls(paint_texture(style->wall, 192), Sampling::Repeating),
      floor_decals(decal_batch(style->floor_decal)), wall_decals(decal_batch(style->wall_decal)),
      backdrop(style->backdrop != nullptr ? SpriteBatch{paint_texture(style->backdrop, 320), Sampling::Linear}
                                          : SpriteBatch{}) {}

} // namespace marble::client
