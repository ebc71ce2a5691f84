// The editor's tools: what a press, a drag and a release do to a draft. Places are in px of the map.
#pragma once

#include "client/draft/history.h"

#include <functional>
#include <utility>

namespace marble {

enum class Tool : std::uint8_t { Paint, Fill, Rectangle, Polyline };
enum class Mirror : std::uint8_t { Off, LeftRight, UpDown, Both };

struct Pointer {
    Point at;
    /// Within this many px of a point or a line is on it.
    int reach = 8;
    bool snaps = true;
};

class Workshop {
public:
    static constexpr int snap_px = 8;

    explicit Workshop(Draft draft) : history_(draft), draft_(std::move(draft)) {}

    /// With what a drag has done so far.
    const Draft& draft() const { return draft_; }
    /// It changes whenever the draft may have.
    std::uint64_t revision() const { return revision_; }
    const History& history() const { return history_; }

    /// `erases` is for the other button.
    void press(Pointer pointer, bool erases);
    void drag(Pointer pointer);
    void release();
    /// Also ends the polyline that is being drawn.
    void finish();

    /// One step of the history.
    void change(const std::function<void(Draft&)>& edit);
    void undo();
    void redo();

    Tool tool() const { return tool_; }
    void choose(Tool tool);
    void choose(Tile tile);
    Tile tile() const { return tile_; }
    /// For new polylines, and the one that was last drawn or touched.
    void set_bounce(Ratio bounce);
    Ratio bounce() const { return bounce_; }
    /// The first is no flip.
    std::vector<Flip> flips() const;

    /// Where a point would go.
    Point snapped(Pointer pointer) const;
    /// Of the polyline that is being drawn.
    const std::vector<Point>& pending() const { return pending_; }
    /// Why the last edit was not made, once.
    std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

    Mirror mirror = Mirror::Off;

private:
    /// A point of a piece, or with none, the whole piece.
    struct Grip {
        std::size_t piece;
        std::optional<std::size_t> point;
    };

    struct Gesture {
        Point from;
        Point last;
        Tile tile;
        std::optional<Grip> grip{};
    };

    void press_on_lines(Pointer pointer, bool erases);
    std::optional<Grip> grip_at(Pointer pointer) const;
    void move_gripped(Draft& draft, Pointer pointer) const;
    void paint(Draft& draft, TilePos at, Tile tile) const;
    void propose(Draft draft);
    void commit();

    History history_;
    Draft draft_;
    std::uint64_t revision_ = 1;
    Tool tool_ = Tool::Paint;
    Tile tile_ = Tile::Wall;
    Ratio bounce_ = Line::default_bounce;
    std::optional<Gesture> gesture_;
    std::vector<Point> pending_;
    std::vector<std::size_t> touched_;
    std::optional<std::string> refusal_;
};

} // namespace marble
