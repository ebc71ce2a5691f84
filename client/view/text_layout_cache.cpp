#include "client/view/text_layout_cache.h"

#include "common/text/encoding.h"

#include <cmath>

namespace marble::client {
namespace {

constexpr std::size_t most_remembered = 1000;

/// Returns the glyph's quad. The image is centred on `middle`, and has a pixel to spare all round for its
/// soft edge.
GlyphQuad place(const Glyph& glyph, Vec2 middle) {
    const Rect image = glyph.in_texture;
    const Vec2 size{image.width + 2, image.height + 2};
    return {glyph.texture, {middle - size / 2.F, size}, {{image.left - 1, image.top - 1}, size}};
}

GlyphRun lay_out(std::string_view utf8, unsigned size, bool outlined, Fonts& fonts) {
    GlyphRun run;
    char32_t before = 0;
    for (const char32_t code : code_points(utf8)) {
        run.width += fonts.kerning(before, code, size);
        before = code;
        const Glyph glyph = fonts.glyph(code, size, 0);
        if (glyph.in_texture.width > 0) {
            const Vec2 middle{std::round(run.width + glyph.bearing.x) + glyph.in_texture.width / 2,
                              glyph.bearing.y + glyph.in_texture.height / 2};
            run.glyphs.push_back(place(glyph, middle));
            if (outlined) {
                run.outlines.push_back(
                    place(fonts.glyph(code, size, std::ceil(static_cast<float>(size) / 14)), middle));
            }
        }
        run.width += glyph.advance;
    }
    return run;
}

} // namespace

const GlyphRun& TextLayoutCache::layout(std::string_view utf8, unsigned size, bool outlined) {
    if (const auto found = remembered_.find(std::tuple{size, outlined, utf8}); found != remembered_.end()) {
        return found->second;
    }
    if (remembered_.size() == most_remembered) {
        remembered_.clear();
    }
    return remembered_[{size, outlined, std::string{utf8}}] = lay_out(utf8, size, outlined, fonts_);
}

} // namespace marble::client
