// Lays text out as glyph quads, and caches the result, since most texts are the same from frame to frame.
#pragma once

#include "client/platform/fonts.h"

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace marble::client {

struct GlyphQuad {
    const Texture* texture = nullptr;
    /// The box is in pixels, from the start of the baseline.
    Rect box;
    Rect in_texture;
};

struct GlyphRun {
    float width = 0;
    std::vector<GlyphQuad> glyphs;
    /// The outlines are drawn behind the glyphs.
    std::vector<GlyphQuad> outlines;
};

class TextLayoutCache {
public:
    explicit TextLayoutCache(Fonts& fonts) : fonts_(fonts) {}

    /// Returns the text's glyphs. `size` is in pixels. The result is valid until the next call.
    const GlyphRun& layout(std::string_view utf8, unsigned size, bool outlined);

private:
    Fonts& fonts_;
    std::map<std::tuple<unsigned, bool, std::string>, GlyphRun, std::less<>> remembered_;
};

} // namespace marble::client
