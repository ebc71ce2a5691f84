// The editor's tools: what a press, a drag and a release do to a level document. Places are in px of the map.
#pragma once

#include "client/editor/undo_history.h"

#include <functional>
#include <utility>

namespace marble::client {

enum class Tool : std::uint8_t { Paint, Fill, Rectangle, Polyline };
enum class Mirror : std::uint8_t { Off, LeftRight, UpDown, Both };

struct Pointer {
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
    /// Ends the gesture, and the polyline that is being drawn.
    void finish();

    /// Applies `edit` as one step of the undo history.
    void change(const std::function<void(LevelDocument&)>& edit);
    void undo();
    void redo();

    Tool tool() const { return tool_; }
    void choose(Tool tool);
    void choose(Tile tile);
    Tile tile() const { return tile_; }
    /// Sets the restitution of new polylines, and of the one that was last drawn or touched.
    void set_bounce(Ratio bounce);
    Ratio bounce() const { return bounce_; }
    /// Returns the flips of the mirror mode. The first is the identity.
    std::vector<Flip> flips() const;

    /// Returns where a point would go, after snapping.
    Point snapped(Pointer pointer) const;
    /// Returns the points of the polyline that is being drawn.
    const std::vector<Point>& pending() const { return pending_; }
    /// Returns why the last edit was not made, once.
    std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

    Mirror mirror = Mirror::Off;

private:
    /// A handle is one point of an object, or with no point, the whole object.
    struct Handle {
        std::size_t object;
        std::optional<std::size_t> point;
    };

    struct Gesture {
        Point from;
        Point last;
        Tile tile;
        std::optional<Handle> handle{};
    };

    void press_on_lines(Pointer pointer, bool erases);
    std::optional<Handle> handle_at(Pointer pointer) const;
    void move_handle(LevelDocument& document, Pointer pointer) const;
    void paint(LevelDocument& document, TilePos at, Tile tile) const;
    void propose(LevelDocument document);
    void commit();

    UndoHistory history_;
    LevelDocument document_;
    std::uint64_t revision_ = 1;
    Tool tool_ = Tool::Paint;
    Tile tile_ = Tile::Wall;
    Ratio bounce_ = Line::default_bounce;
    std::optional<Gesture> gesture_;
    std::vector<Point> pending_;
    std::vector<std::size_t> touched_;
    std::optional<std::string> refusal_;
};

} // namespace marble::client
