#include "client/view/text_layout_cache.h"

#include "common/text/encoding.h"

#include <cmath>

namespace marble::client {
namespace {

constexpr std::size_t most_remembered = 1000;

/// Returns the glyph's quad. The image is centred on `middle`, and has a pixel to spare all round for its
/// soft edge.
GlyphQuad place(const sf::Glyph& glyph, const sf::Texture& texture, sf::Vector2f middle) {
    const sf::FloatRect image{glyph.textureRect};
    const sf::Vector2f size{image.width + 2, image.height + 2};
    return {&texture, {middle - size / 2.F, size}, {{image.left - 1, image.top - 1}, size}};
}

GlyphRun lay_out(std::string_view utf8, unsigned size, bool outlined, Fonts& fonts) {
    GlyphRun run;
    char32_t before = 0;
    for (const char32_t code : code_points(utf8)) {
        const sf::Font& font = fonts.face_for(code).font;
        if (&font == &fonts.face_for(before).font) {
            run.width += font.getKerning(before, code, size);
        }
        before = code;
        const sf::Glyph glyph = font.getGlyph(code, size, false);
        if (glyph.textureRect.width > 0) {
            const sf::Vector2f middle{std::round(run.width + glyph.bounds.left) +
                                          static_cast<float>(glyph.textureRect.width) / 2,
                                      glyph.bounds.top + static_cast<float>(glyph.textureRect.height) / 2};
            run.glyphs.push_back(place(glyph, font.getTexture(size), middle));
            if (outlined) {
                const float thickness = std::ceil(static_cast<float>(size) / 14);
                run.outlines.push_back(
                    place(font.getGlyph(code, size, false, thickness), font.getTexture(size), middle));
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
