// Draws what Dear ImGui has laid out, and keeps its font sharp and complete.
#pragma once

#include "client/platform/fonts.h"
#include "client/platform/graphics.h"

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace marble::client {

/// The sizes are in the order of Dear ImGui's list of fonts.
enum class TextSize : std::uint8_t { Body, Small, Title };

class ImguiPainter {
public:
    explicit ImguiPainter(Fonts& fonts) : fonts_(fonts) {}

    /// Asks for the text's characters. The font atlas holds only those that were asked for, from the next
    /// frame on.
    void need(std::string_view utf8);

    /// Rebuilds the font atlas if need be. Call it before each frame. `scale` is pixels to a point.
    void prepare(float scale);
    void draw(RenderTarget& target) const;

private:
    Fonts& fonts_;
    std::set<char32_t> characters_;
    bool complete_ = false;
    float scale_ = 0;
    /// The bytes of each font file.
    std::map<std::string, std::string> files_;
    Texture texture_;
};

} // namespace marble::client
