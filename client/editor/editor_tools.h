// The editor's tools: what a press, a drag and a release do to a level document. Places are in px of the map.
#pragma once

#include "client/editor/clipboard.h"
#include "client/editor/undo_history.h"

#include <functional>
#include <utility>

namespace marble::client {

enum class Tool : std::uint8_t { Paint, Fill, Rectangle, Polyline, Curve, Object, Select };

/// Returns true for the tools that place points, and not tiles.
constexpr bool places_points(Tool tool) {
    return tool == Tool::Polyline || tool == Tool::Curve || tool == Tool::Object;
}
enum class Mirror : std::uint8_t { Off, LeftRight, UpDown, Both };

struct Pointer {
    TilePos tile() const { return tile_under(to_vec(at)); }

    Point at;
    /// The pointer is on a point or a line that is within this many px.
    int reach = 8;
    bool snaps = true;
};

class EditorTools {
public:
    static constexpr int snap_px = 8;

    explicit EditorTools(LevelDocument document) : history_(document), document_(std::move(document)) {}

    /// Returns the document, with what a drag has done so far.
    const LevelDocument& document() const { return document_; }
    /// Returns a number that changes whenever the document may have.
    std::uint64_t revision() const { return revision_; }
    const UndoHistory& history() const { return history_; }

    /// Begins a gesture. `erases` is true for the right button.
    void press(Pointer pointer, bool erases);
    void drag(Pointer pointer);
    void release();
    /// Ends the gesture and the item that is being drawn, and drops a paste that has not been placed.
    void finish();

    /// Applies `edit` as one step of the undo history.
    void change(const std::function<void(LevelDocument&)>& edit);
    void undo();
    void redo();

    Tool tool() const { return tool_; }
    void choose(Tool tool);
    void choose(Tile tile);
    Tile tile() const { return tile_; }
    void choose(ObjectKind kind);
    ObjectKind object_kind() const { return object_kind_; }
    /// Returns the index of the object item that was last placed or touched.
    std::optional<std::size_t> chosen_object() const;
    void choose_object(std::size_t index) { touched_ = {index}; }

    // These work on the box of the selection tool, and do nothing without one.
    const std::optional<TileBox>& selection() const { return selection_; }
    void copy();
    void clear_selection();
    /// Makes the last copy follow the pointer, until a press puts it down.
    void begin_paste(Pointer pointer);
    bool is_pasting() const { return is_pasting_; }
    /// Sets the restitution of new polylines, and of the one that was last drawn or touched.
    void set_bounce(Ratio bounce);
    Ratio bounce() const { return bounce_; }
    /// Returns the flips of the mirror mode. The first is the identity.
    std::vector<Flip> flips() const;

    /// Returns where a point would go, after snapping.
    Point snapped(Pointer pointer) const;
    /// Returns the item that the points make with the present tool, if they are enough.
    std::optional<LevelItem> item_from(const std::vector<Point>& points) const;
    /// Returns true if the present tool can take hold of the item.
    bool can_grab(const LevelItem& item) const;
    /// Returns the points of the item that is being drawn.
    const std::vector<Point>& pending() const { return pending_; }
    /// Returns why the last edit was not made, once.
    std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

    Mirror mirror = Mirror::Off;

private:
    /// A handle is one point of an item, or with no point, the whole item.
    struct Handle {
        std::size_t item;
        std::optional<std::size_t> point;
    };

    struct Gesture {
        Point from;
        Point last;
        Tile tile;
        std::optional<Handle> handle{};
        /// The selection is being moved, from this box.
        std::optional<TileBox> lifted{};
    };

    // These four are in item_tools.cpp.
    void press_on_items(Pointer pointer, bool erases);
    void add_pending_item();
    std::optional<Handle> handle_at(Pointer pointer) const;
    void move_handle(LevelDocument& document, Pointer pointer) const;
    // These two are in selection_tool.cpp.
    void press_on_selection(Pointer pointer, bool cancels);
    void drag_selection(Pointer pointer);

    void paint(LevelDocument& document, TilePos at, Tile tile) const;
    /// Shows the document, unless it is refused, and returns true if it is shown.
    bool propose(LevelDocument document);
    void commit();

    UndoHistory history_;
    LevelDocument document_;
    std::uint64_t revision_ = 1;
    Tool tool_ = Tool::Paint;
    Tile tile_ = Tile::Wall;
    ObjectKind object_kind_ = ObjectKind::Spinner;
    Ratio bounce_ = Line::default_bounce;
    std::optional<Gesture> gesture_;
    std::vector<Point> pending_;
    std::vector<std::size_t> touched_;
    std::optional<std::string> refusal_;
    std::optional<TileBox> selection_;
    std::optional<LevelDocument> clipboard_;
    bool is_pasting_ = false;
};

} // namespace marble::client
