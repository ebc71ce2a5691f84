#include "client/ui/imgui_painter.h"

#include "common/os/files.h"
#include "common/text/encoding.h"

#include <SFML/Graphics/Vertex.hpp>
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

sf::Vertex to_vertex(const ImDrawVert& vertex, sf::Vector2f texture_size) {
    const auto part = [&](unsigned shift) { return static_cast<sf::Uint8>(vertex.col >> shift); };
    return {{vertex.pos.x, vertex.pos.y},
            {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT), part(IM_COL32_A_SHIFT)},
            {vertex.uv.x * texture_size.x, vertex.uv.y * texture_size.y}};
}

/// Returns a view that draws pixel for pixel, and only within `box`.
sf::View clipped_to(ImVec4 box, sf::Vector2f window) {
    const sf::FloatRect area{std::floor(box.x), std::floor(box.y), std::floor(box.z) - std::floor(box.x),
                             std::floor(box.w) - std::floor(box.y)};
    sf::View view{area};
    view.setViewport(
        {area.left / window.x, area.top / window.y, area.width / window.x, area.height / window.y});
    return view;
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
    std::vector<std::pair<std::string, std::vector<ImWchar>>> faces{{fonts_.main().file, {' ', '~', 0}}};
    for (const char32_t code : characters_) {
        const std::string& file = fonts_.face_for(code).file;
        auto face =
            std::find_if(faces.begin(), faces.end(), [&](const auto& known) { return known.first == file; });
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
    texture_.create(static_cast<unsigned>(width), static_cast<unsigned>(height));
    texture_.update(pixels);
    texture_.setSmooth(true);
}

void ImguiPainter::draw(sf::RenderTarget& target) const {
    const ImDrawData& data = *ImGui::GetDrawData();
    std::vector<sf::Vertex> vertices;
    for (int number = 0; number < data.CmdListsCount; ++number) {
        const ImDrawList* list = data.CmdLists[number];
        for (const ImDrawCmd& command : list->CmdBuffer) {
            vertices.clear();
            for (const ImDrawIdx index :
                 std::span{list->IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
                vertices.push_back(to_vertex(list->VtxBuffer[index], sf::Vector2f{texture_.getSize()}));
            }
            target.setView(clipped_to(command.ClipRect, sf::Vector2f{target.getSize()}));
            target.draw(vertices.data(), vertices.size(), sf::Triangles, &texture_);
        }
    }
}

} // namespace marble::client
