#include "client/ui/imgui_painter.h"

#include "common/os/files.h"
#include "common/text/encoding.h"

#include <imgui.h>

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
/// Dear ImGui's characters have 16 bits.
constexpr char32_t last_character = 0xffff;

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
    // Each is a list of first and last characters, which ends in a zero. The atlas reads them only while it
    // is built.
    std::vector<std::pair<std::string, std::vector<ImWchar>>> faces{{fonts_.file_for(' '), {' ', '~', 0}}};
    for (const char32_t code : characters_) {
        const std::string& file = fonts_.file_for(code);
        auto face = std::ranges::find_if(faces, [&](const auto& known) { return known.first == file; });
        std::vector<ImWchar>& ranges =
            face != faces.end() ? face->second : faces.emplace_back(file, std::vector<ImWchar>{0}).second;
        ranges.insert(ranges.end() - 1, 2, static_cast<ImWchar>(code));
    }
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (const float size : text_sizes) {
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        for (const auto& [file, ranges] : faces) {
            std::string& bytes = files_[file];
            if (const auto read = bytes.empty() ? read_file(file, max_font_bytes) : Error{};
                read && read->size() <= max_font_bytes) {
                bytes = *read;
            }
            if (!bytes.empty()) {
                atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()),
                                           std::max(std::round(size * scale), 4.F), &config, ranges.data());
                config.MergeMode = true;
            }
        }
    }
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    Image image{static_cast<unsigned>(width), static_cast<unsigned>(height)};
    std::copy_n(pixels, sizeof(Color) * image.pixels.size(),
                reinterpret_cast<unsigned char*>(image.pixels.data()));
    texture_ = make_texture(image, Sampling::Linear);
}

void ImguiPainter::draw(RenderTarget& target) const {
    const ImDrawData& data = *ImGui::GetDrawData();
    std::vector<Vertex> vertices;
    for (int number = 0; number < data.CmdListsCount; ++number) {
        const ImDrawList* list = data.CmdLists[number];
        for (const ImDrawCmd& command : list->CmdBuffer) {
            vertices.clear();
            for (const ImDrawIdx index :
                 std::span{list->IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
                vertices.push_back(to_vertex(list->VtxBuffer[index], texture_.size));
            }
            target.clip_to(whole_pixels(command.ClipRect));
            target.draw(vertices, texture_, {});
        }
    }
}

} // namespace marble::client
