#include "client/screens/toolbar.h"

#include "client/view/art.h"
#include "common/level/object_types.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

constexpr float margin = 10;
constexpr float row = 32;
constexpr std::size_t palette_columns = 5;
constexpr float swatch = (Toolbar::width - 2 * margin + 4) / palette_columns;
constexpr float palette_top = margin + 7 * row + 32;
constexpr std::size_t palette_rows = (tile_table.size() + palette_columns - 1) / palette_columns;

struct ToolButton {
    EditorChoice choice;
    Rect box;
    std::string_view label{};
    std::string_view shortcut{};
};

std::vector<ToolButton> all_buttons() {
    using enum EditorCommand;
    std::vector<ToolButton> buttons;
    float top = margin;
    const auto add_row = [&](std::initializer_list<ToolButton> these) {
        const float breadth = (Toolbar::width - 2 * margin + 4) / static_cast<float>(these.size());
        float left = margin;
        for (ToolButton button : these) {
            button.box = {std::exchange(left, left + breadth), top, breadth - 4, row - 4};
            buttons.push_back(button);
        }
        top += row;
    };
    add_row({{Tool::Paint, {}, "Draw", "D"}, {Tool::Fill, {}, "Fill", "F"}});
    add_row({{Tool::Rectangle, {}, "Box", "R"}, {Tool::Select, {}, "Select", "A"}});
    add_row({{Tool::Polyline, {}, "Lines", "L"}, {Tool::Curve, {}, "Curve", "U"}});
    add_row({{Objects, {}, "Objects", "T"}});
    add_row({{ObjectSettings, {}, "Set up the object", "I"}});
    add_row({{NextMirror, {}, "Mirror", "M"}});
    add_row({{NextBounce, {}, "Line", "K"}});
    for (const TileInfo& tile : tile_table) {
        const auto number = static_cast<std::size_t>(tile.tile);
        const Vec2 cell = to_vec2(number % palette_columns, number / palette_columns);
        buttons.push_back(
            {tile.tile, {margin + swatch * cell.x, palette_top + swatch * cell.y, swatch - 4, swatch - 4}});
    }
    top = palette_top + swatch * palette_rows + 12;
    add_row({{Undo, {}, "Undo", "Ctrl+Z"}});
    add_row({{Redo, {}, "Redo", "Ctrl+Y"}});
    add_row({{Level, {}, "Name, time, modes", "N"}});
    add_row({{Size, {}, "Resize", "Z"}});
    top += 12;
    add_row({{Play, {}, "Play with bots", "F5"}});
    add_row({{Save, {}, "Save", "Ctrl+S"}});
    add_row({{Menu, {}, "Menu", "Esc"}});
    return buttons;
}

std::string label_of(const ToolButton& button, const EditorTools& tools) {
    constexpr std::array mirrors{"off", "left, right", "up, down", "both ways"};
    if (button.choice == EditorChoice{EditorCommand::NextMirror}) {
        return fmt::format("Mirror: {}", mirrors[static_cast<std::size_t>(tools.mirror)]);
    }
    if (button.choice == EditorChoice{EditorCommand::NextBounce}) {
        const char* bouncing = tools.bounce() > Line::default_bounce ? "springy" : "wall";
        return fmt::format("Line: {}", tools.bounce() == Ratio{} ? "rail" : bouncing);
    }
    if (button.choice == EditorChoice{EditorCommand::Objects} && tools.tool() == Tool::Object) {
        return fmt::format("Object: {}", type_of(tools.object_kind()).name);
    }
    return std::string{button.label};
}

void draw_button(Canvas& canvas, const ToolButton& button, const EditorTools& tools, bool chosen,
                 Vec2 mouse) {
    const Rect box = button.box;
    const bool idle =
        (button.choice == EditorChoice{EditorCommand::ObjectSettings} && !tools.chosen_object()) ||
        (button.choice == EditorChoice{EditorCommand::Undo} && !tools.history().can_undo()) ||
        (button.choice == EditorChoice{EditorCommand::Redo} && !tools.history().can_redo());
    const std::uint32_t plain = box.contains(mouse) ? 0x39466f : 0x232d50;
    canvas.panel(box, colour(chosen ? rgb::gold : plain));
    const float middle = box.top + box.height / 2;
    canvas.text(label_of(button, tools), {box.left + 9, middle},
                {15, colour(chosen ? rgb::sheet : rgb::text, idle ? 0.4F : 1)});
    canvas.text(button.shortcut, {box.left + box.width - 8, middle},
                {12, colour(chosen ? rgb::sheet : rgb::quiet_text), Align::Right});
}

} // namespace

Ratio next_bounce(Ratio bounce) {
    if (bounce == Ratio{}) {
        return 0.9_ratio;
    }
    return bounce > Line::default_bounce ? Line::default_bounce : Ratio{};
}

Toolbar::Toolbar() {
    for (const TileInfo& tile : tile_table) {
        grounds_[static_cast<std::size_t>(tile.tile)] = make_texture(paint_tile(tile));
        if (tile.prize == Prize::Pickup || tile.tile == Tile::Bumper) {
            objects_[static_cast<std::size_t>(tile.tile)] = make_texture(paint_object(tile.tile));
        } else if (has_mark(tile.tile)) {
            objects_[static_cast<std::size_t>(tile.tile)] = make_texture(paint_mark(tile.tile));
        }
    }
}

std::optional<EditorChoice> Toolbar::choice_at(Vec2 at) {
    for (const ToolButton& button : all_buttons()) {
        if (button.box.contains(at)) {
            return button.choice;
        }
    }
    return std::nullopt;
}

void Toolbar::draw(Canvas& canvas, const EditorTools& tools, Vec2 mouse) const {
    canvas.boxes(std::array{Rect{0, 0, width, canvas.size().y}}, colour(rgb::sheet));
    Tile named = tools.tile();
    for (const ToolButton& button : all_buttons()) {
        const Rect box = button.box;
        const bool chosen =
            button.choice == EditorChoice{tools.tool()} || button.choice == EditorChoice{tools.tile()} ||
            (button.choice == EditorChoice{EditorCommand::Objects} && tools.tool() == Tool::Object);
        if (const Tile* tile = std::get_if<Tile>(&button.choice)) {
            canvas.boxes(std::array{Rect{box.left - 2, box.top - 2, box.width + 4, box.height + 4}},
                         colour(chosen ? rgb::gold : rgb::white, chosen || box.contains(mouse) ? 1 : 0.08F));
            draw_tile(canvas, *tile, box);
            if (box.contains(mouse)) {
                named = *tile;
            }
            continue;
        }
        draw_button(canvas, button, tools, chosen, mouse);
    }
    canvas.text(info(named).name, {margin, palette_top - 15}, {15});
    canvas.text(fmt::format("type {}", symbol(named)), {width - margin, palette_top - 15},
                {13, colour(rgb::quiet_text), Align::Right});
}

void Toolbar::draw_tile(Canvas& canvas, Tile tile, Rect box) const {
    canvas.image(grounds_[static_cast<std::size_t>(tile)], box);
    if (const Texture& object = objects_[static_cast<std::size_t>(tile)]; object.native) {
        canvas.image(object, {box.left + 4, box.top + 4, box.width - 8, box.height - 8});
    }
}

} // namespace marble::client
