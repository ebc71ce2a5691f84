#include "client/ui/imgui_painter.h"

#include "client/ui/imgui_versions.h"
#include "common/os/files.h"
#include "common/text/encoding.h"

#include <array>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace marble::client {
namespace {

constexpr std::array text_sizes{23.F, 18.F, 44.F};
constexpr std::size_t max_font_bytes = std::size_t{64} << 20U;
constexpr std::size_t max_characters = 1500;
/// Dear ImGui's characters have 16 bits in most systems' builds of it.
constexpr char32_t last_character = IM_UNICODE_CODEPOINT_MAX;
/// Dear ImGui's size is that of a whole line. These are Inter's em and ascent, as shares of it.
constexpr float em_share = 0.826F;
constexpr float ascent_share = 0.8F;

/// A file, and the first and last characters of each range that is taken from it. The list ends in a zero.
using FontFace = std::pair<std::string, std::vector<ImWchar>>;

std::vector<FontFace> faces_for(const std::set<char32_t>& characters, Fonts& fonts) {
    std::vector<FontFace> faces{{fonts.file_for(' '), {' ', '~', 0}}};
    for (const char32_t code : characters) {
        const std::string& file = fonts.file_for(code);
        auto face = std::ranges::find(faces, file, &FontFace::first);
        std::vector<ImWchar>& ranges =
            face != faces.end() ? face->second : faces.emplace_back(file, std::vector<ImWchar>{0}).second;
        ranges.insert(ranges.end() - 1, 2, static_cast<ImWchar>(code));
    }
    return faces;
}

/// The pictures of glyphs, by the number of the rectangle that is kept for each in the atlas.
using PaintedGlyphs = std::map<int, Image>;

/// Adds the characters that the platform paints itself to the atlas's last font.
void add_painted_glyphs(const std::set<char32_t>& characters, float size, Fonts& fonts,
                        PaintedGlyphs& painted) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    for (const char32_t code : characters) {
        if (auto glyph = fonts.paint(code, static_cast<unsigned>(std::round(size * em_share)))) {
            const int rectangle = atlas.AddCustomRectFontGlyph(
                atlas.Fonts.back(), static_cast<ImWchar>(code), static_cast<int>(glyph->image.width),
                static_cast<int>(glyph->image.height), glyph->advance,
                {glyph->bearing.x, std::ceil(size * ascent_share) + glyph->bearing.y});
            painted.emplace(rectangle, std::move(glyph->image));
        }
    }
}

Image build_atlas(const PaintedGlyphs& painted) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    Image image{static_cast<unsigned>(width), static_cast<unsigned>(height)};
    std::copy_n(pixels, sizeof(Color) * image.pixels.size(),
                reinterpret_cast<unsigned char*>(image.pixels.data()));
    for (const auto& [rectangle, glyph] : painted) {
        const ImVec2 corner = corner_in_atlas(atlas, rectangle);
        for (unsigned row = 0; row < glyph.height; ++row) {
            std::copy_n(&glyph.pixels[std::size_t{row} * glyph.width], glyph.width,
                        &image.at(static_cast<unsigned>(corner.x), static_cast<unsigned>(corner.y) + row));
        }
    }
    return image;
}

Vertex to_vertex(const ImDrawVert& vertex, Vec2 texture_size) {
    const auto part = [&](unsigned shift) { return static_cast<std::uint8_t>(vertex.col >> shift); };
    return {{vertex.pos.x, vertex.pos.y},
            {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT), part(IM_COL32_A_SHIFT)},
            {vertex.uv.x * texture_size.x, vertex.uv.y * texture_size.y}};
}

Rect whole_pixels(ImVec4 box) {
    return {std::floor(box.x), std::floor(box.y), std::floor(box.z) - std::floor(box.x),
            std::floor(box.w) - std::floor(box.y)};
}

} // namespace

void ImguiPainter::need(std::string_view utf8) {
    for (const char32_t code : code_points(utf8)) {
        if (code > '~' && code <= last_character && !characters_.contains(code)) {
            // Those that are still on show are asked for again.
            if (characters_.size() == max_characters) {
                characters_.clear();
            }
            characters_.insert(code);
            complete_ = false;
        }
    }
}

void ImguiPainter::prepare(float scale) {
    if (complete_ && scale_ == scale) {
        return;
    }
    complete_ = true;
    scale_ = scale;
    // The atlas reads the faces' ranges only while it is built.
    const std::vector<FontFace> faces = faces_for(characters_, fonts_);
    PaintedGlyphs painted;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (const float points : text_sizes) {
        const float size = std::max(std::round(points * scale), 4.F);
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        for (const auto& [file, ranges] : faces) {
            std::string& bytes = files_[file];
            if (const auto read = bytes.empty() ? read_file(file, max_font_bytes) : Error{};
                read && read->size() <= max_font_bytes) {
                bytes = *read;
            }
            if (!bytes.empty()) {
                atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), size, &config,
                                           ranges.data());
                config.MergeMode = true;
            }
        }
        add_painted_glyphs(characters_, size, fonts_, painted);
    }
    texture_ = make_texture(build_atlas(painted), Sampling::Linear);
}

void ImguiPainter::draw(RenderTarget& target) const {
    const ImDrawData& data = *ImGui::GetDrawData();
    std::vector<Vertex> vertices;
    for (int number = 0; number < data.CmdListsCount; ++number) {
        const ImDrawList* list = data.CmdLists[number];
        for (const ImDrawCmd& command : list->CmdBuffer) {
            target.set_scissor(whole_pixels(command.ClipRect));
            target.set_view({target.size() / 2, target.size()});
            if (command.UserCallback != nullptr) {
                command.UserCallback(list, &command);
                continue;
            }
            vertices.clear();
            for (const ImDrawIdx index :
                 std::span{list->IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
                vertices.push_back(to_vertex(list->VtxBuffer[index], texture_.size));
            }
            target.draw(vertices, texture_, {});
        }
    }
    target.set_scissor(std::nullopt);
}

} // namespace marble::client
