// Glyphs from the game's font, and from the system's fonts for the scripts that it lacks.
#pragma once

#include "client/platform/graphics.h"
#include "common/base/result.h"

#include <filesystem>
#include <optional>

namespace marble::client {

struct Glyph {
    /// The texture is an atlas that lasts as long as the fonts do.
    const Texture* texture = nullptr;
    /// The image has a pixel to spare all round. It is empty for a space.
    Rect in_texture;
    /// The image's top left corner, from the pen on the baseline.
    Vec2 bearing;
    float advance = 0;
};

struct GlyphImage {
    Image image;
    Vec2 bearing;
    float advance = 0;
};

class Fonts {
public:
    /// Loads `file` as the main font, or else the system's sans-serif font.
    static Result<std::unique_ptr<Fonts>> load(const std::filesystem::path& file);

    virtual ~Fonts() = default;

    /// Returns the glyph at a size in pixels, or with a `thickness` its outline.
    virtual Glyph glyph(char32_t code, unsigned size, float thickness) = 0;
    virtual float kerning(char32_t before, char32_t code, unsigned size) = 0;
    /// Returns the file of the font that draws the character. That is the main one if it has it, or if no
    /// font has.
    virtual const std::string& file_for(char32_t code) = 0;
    /// Paints a character that is in no file that the game can read, as those of a browser's own fonts are.
    virtual std::optional<GlyphImage> paint(char32_t /*code*/, unsigned /*size*/) { return std::nullopt; }
};

} // namespace marble::client
