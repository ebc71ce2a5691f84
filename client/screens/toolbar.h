// The editor's column of buttons, and its palette, which has every tile of the tile table.
#pragma once

#include "client/editor/editor_tools.h"
#include "client/view/canvas.h"

#include <variant>

namespace marble::client {

enum class EditorCommand : std::uint8_t {
    NextMirror,
    NextBounce,
    Objects,
    ObjectSettings,
    Copy,
    Cut,
    Paste,
    Clear,
    Undo,
    Redo,
    Level,
    Size,
    Play,
    Save,
    Menu
};

using EditorChoice = std::variant<Tool, Tile, EditorCommand>;

/// Returns the next in the cycle of a wall, a rail and a springy line.
Ratio next_bounce(Ratio bounce);

class Toolbar {
public:
    /// The width is in points.
    static constexpr float width = 204;

    /// Creates textures, so a window must exist.
    Toolbar();

    static std::optional<EditorChoice> choice_at(Vec2 at);
    void draw(Canvas& canvas, const EditorTools& tools, Vec2 mouse) const;

private:
    void draw_tile(Canvas& canvas, Tile tile, Rect box) const;

    std::array<Texture, tile_table.size()> grounds_;
    std::array<Texture, tile_table.size()> objects_;
};

} // namespace marble::client
