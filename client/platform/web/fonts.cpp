// Glyphs that the browser paints, in the game's font or else in any of its own, packed into textures.
#include "client/platform/fonts.h"

#include "client/platform/web/web_target.h"

#include <deque>
#include <map>
#include <set>

namespace marble::client {
namespace {

constexpr unsigned atlas_side = 1024;
/// Each glyph has clear pixels round it, which filtering reads.
constexpr unsigned glyph_gap = 2;
/// Each stays in a texture for good, and a server chooses them. Everyday Chinese needs about 3,000.
constexpr std::size_t most_characters = 5000;

GlyphImage paint_in_browser(char32_t code, unsigned size, float thickness) {
    const auto painted =
        page_part("glyphs").call<JsValue>("paint", static_cast<unsigned>(code), size, thickness);
    GlyphImage glyph{{painted["width"].as<unsigned>(), painted["height"].as<unsigned>()},
                     {painted["left"].as<float>(), painted["top"].as<float>()},
                     painted["advance"].as<float>()};
    copy_from_js(painted["pixels"], std::span{glyph.image.pixels});
    return glyph;
}

class WebFonts : public Fonts {
public:
    explicit WebFonts(std::string file) : file_(std::move(file)) {}

    Glyph glyph(char32_t code, unsigned size, float thickness) override {
        if (characters_.size() < most_characters) {
            characters_.insert(code);
        } else if (code > '~' && !characters_.contains(code)) {
            code = '?';
        }
        const auto [entry, is_new] = glyphs_.try_emplace({code, size, thickness});
        if (is_new) {
            entry->second = pack(paint_in_browser(code, size, thickness));
        }
        return entry->second;
    }

    /// SFML finds no kerning in Inter either, so a text is as wide here as on the desktop.
    float kerning(char32_t /*before*/, char32_t /*code*/, unsigned /*size*/) override { return 0; }
    const std::string& file_for(char32_t /*code*/) override { return file_; }
    std::optional<GlyphImage> paint(char32_t code, unsigned size) override {
        return paint_in_browser(code, size, 0);
    }

private:
    /// Puts the glyph at the end of the last shelf of the last atlas.
    Glyph pack(const GlyphImage& glyph) {
        const unsigned width = glyph.image.width + glyph_gap;
        const unsigned height = glyph.image.height + glyph_gap;
        if (std::max(width, height) + glyph_gap > atlas_side) {
            return {.in_texture = {}, .bearing = {}, .advance = glyph.advance};
        }
        if (pen_x_ + width > atlas_side) {
            pen_x_ = glyph_gap;
            shelf_top_ = shelf_bottom_;
        }
        if (atlases_.empty() || shelf_top_ + height > atlas_side) {
            Image clear{atlas_side, atlas_side};
            std::ranges::fill(clear.pixels, Color{255, 255, 255, 0});
            atlases_.push_back(make_texture(clear, Sampling::Linear));
            pen_x_ = shelf_top_ = shelf_bottom_ = glyph_gap;
        }
        update_texture(atlases_.back(), glyph.image, pen_x_, shelf_top_);
        const Rect in_texture{to_vec2(pen_x_, shelf_top_), to_vec2(glyph.image.width, glyph.image.height)};
        pen_x_ += width;
        shelf_bottom_ = std::max(shelf_bottom_, shelf_top_ + height);
        return {&atlases_.back(), in_texture, glyph.bearing, glyph.advance};
    }

    std::string file_;
    std::set<char32_t> characters_;
    std::map<std::tuple<char32_t, unsigned, float>, Glyph> glyphs_;
    std::deque<Texture> atlases_;
    unsigned pen_x_ = 0;
    unsigned shelf_top_ = 0;
    unsigned shelf_bottom_ = 0;
};

} // namespace

/// The page has given that file to the browser before the game starts.
Result<std::unique_ptr<Fonts>> Fonts::load(const std::filesystem::path& file) {
    return std::unique_ptr<Fonts>{std::make_unique<WebFonts>(file.string())};
}

} // namespace marble::client
