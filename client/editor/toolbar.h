// The editor's column of buttons, and its palette, which has every tile of the tile table.
#pragma once

#include "client/document/editor_tools.h"
#include "client/view/canvas.h"

#include <variant>

namespace marble::client {

enum class EditorCommand : std::uint8_t { NextMirror, NextBounce, Undo, Redo, Level, Size, Play, Save, Menu };

using EditorChoice = std::variant<Tool, Tile, EditorCommand>;

/// Returns the next in the cycle of a wall, a rail and a springy line.
Ratio next_bounce(Ratio bounce);

class Toolbar {
public:
    /// The width is in points.
    static constexpr float width = 204;

    /// Creates textures, so a window must exist.
    Toolbar();

    static std::optional<EditorChoice> choice_at(sf::Vector2f at);
    void draw(Canvas& canvas, const EditorTools& tools, sf::Vector2f mouse) const;

private:
    void draw_tile(Canvas& canvas, Tile tile, sf::FloatRect box) const;

    std::array<sf::Texture, tile_table.size()> grounds_;
    std::array<sf::Texture, tile_table.size()> objects_;
};

} // namespace marble::client
