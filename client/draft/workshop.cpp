#include "client/draft/workshop.h"

#include <algorithm>
#include <cmath>

namespace marble {
namespace {

Vec to_vec(Point point) {
    return {px(point.x), px(point.y)};
}

TilePos tile_at(Point point) {
    return tile_under(to_vec(point));
}

double distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

int to_grid(int length) {
    return static_cast<int>(std::lround(length / double{Workshop::snap_px})) * Workshop::snap_px;
}

bool is_near(Point from, Point to, Pointer pointer) {
    const Line line{from, to};
    const Fixed along = line.along(to_vec(pointer.at));
    return along >= Fixed{} && along <= line.length() &&
           abs(line.across(to_vec(pointer.at))) <= px(pointer.reach);
}

} // namespace

void Workshop::press(Pointer pointer, bool erases) {
    release();
    if (tool_ == Tool::Polyline) {
        press_on_lines(pointer, erases);
        return;
    }
    gesture_ = {pointer.at, pointer.at, erases ? Tile::Drop : tile_};
    if (tool_ == Tool::Fill) {
        Draft filled = draft_;
        for (const Flip flip : flips()) {
            // Where the first fill has been already, a flipped arrow or team must not replace it.
            if (const TilePos at = flip.of(tile_at(pointer.at), filled); filled.tile(at) == draft_.tile(at)) {
                flood(filled, at, flip.of(gesture_->tile));
            }
        }
        propose(std::move(filled));
    }
    drag(pointer);
}

void Workshop::drag(Pointer pointer) {
    if (!gesture_ || tool_ == Tool::Fill) {
        return;
    }
    Draft draft = tool_ == Tool::Paint ? draft_ : history_.present();
    const Point last = std::exchange(gesture_->last, pointer.at);
    if (gesture_->grip) {
        move_gripped(draft, pointer);
    } else if (tool_ == Tool::Paint) {
        // A quick stroke leaves no holes.
        const int steps = 1 + static_cast<int>(distance(last, pointer.at)) / snap_px;
        for (int step = 0; step <= steps; ++step) {
            paint(draft,
                  tile_at({last.x + (pointer.at.x - last.x) * step / steps,
                           last.y + (pointer.at.y - last.y) * step / steps}),
                  gesture_->tile);
        }
    } else {
        const TilePos a = tile_at(gesture_->from);
        const TilePos b = tile_at(pointer.at);
        for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
            for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
                paint(draft, {x, y}, gesture_->tile);
            }
        }
    }
    propose(std::move(draft));
}

void Workshop::release() {
    if (std::exchange(gesture_, std::nullopt)) {
        commit();
    }
}

void Workshop::finish() {
    release();
    const std::vector<Point> points = std::exchange(pending_, {});
    if (points.size() < 2) {
        return;
    }
    Draft draft = draft_;
    touched_.clear();
    for (const Flip flip : flips()) {
        Piece piece{.bounce = bounce_};
        std::ranges::transform(points, std::back_inserter(piece.points),
                               [&](Point point) { return flip.of(point, draft); });
        const auto is_the_same = [&](std::size_t other) {
            return std::ranges::is_permutation(draft.pieces[other].points, piece.points);
        };
        if (std::ranges::none_of(touched_, is_the_same)) {
            touched_.push_back(draft.pieces.size());
            draft.pieces.push_back(std::move(piece));
        }
    }
    propose(std::move(draft));
    commit();
}

void Workshop::change(const std::function<void(Draft&)>& edit) {
    finish();
    Draft draft = draft_;
    edit(draft);
    propose(std::move(draft));
    commit();
}

void Workshop::undo() {
    release();
    if (!pending_.empty()) {
        pending_.pop_back();
        return;
    }
    history_.undo();
    touched_.clear();
    propose(history_.present());
}

void Workshop::redo() {
    finish();
    history_.redo();
    touched_.clear();
    propose(history_.present());
}

void Workshop::choose(Tool tool) {
    finish();
    touched_.clear();
    tool_ = tool;
}

void Workshop::choose(Tile tile) {
    choose(tool_ == Tool::Polyline ? Tool::Paint : tool_);
    tile_ = tile;
}

void Workshop::set_bounce(Ratio bounce) {
    bounce_ = bounce;
    if (pending_.empty()) {
        change([&](Draft& draft) {
            for (const std::size_t piece : touched_) {
                draft.pieces[piece].bounce = bounce;
            }
        });
    }
}

std::vector<Flip> Workshop::flips() const {
    switch (mirror) {
    case Mirror::LeftRight:
        return {{}, {true, false, true}};
    case Mirror::UpDown:
        return {{}, {false, true, true}};
    case Mirror::Both:
        return {{}, {true, false, true}, {false, true, false}, {true, true, true}};
    default:
        return {{}};
    }
}

Point Workshop::snapped(Pointer pointer) const {
    if (!pointer.snaps) {
        return draft_.clamped(pointer.at);
    }
    const std::vector<Piece>& pieces = history_.present().pieces;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        for (std::size_t point = 0; point < pieces[piece].points.size(); ++point) {
            const bool is_held = gesture_ && gesture_->grip && gesture_->grip->piece == piece &&
                                 gesture_->grip->point == point;
            if (!is_held && distance(pieces[piece].points[point], pointer.at) <= pointer.reach) {
                return pieces[piece].points[point];
            }
        }
    }
    return draft_.clamped({to_grid(pointer.at.x), to_grid(pointer.at.y)});
}

void Workshop::press_on_lines(Pointer pointer, bool erases) {
    const std::optional<Grip> grip = pending_.empty() ? grip_at(pointer) : std::nullopt;
    if (grip && erases) {
        change([&](Draft& draft) {
            Piece& piece = draft.pieces[grip->piece];
            if (piece.kind == Piece::Kind::Polyline && grip->point) {
                piece.points.erase(piece.points.begin() + static_cast<std::ptrdiff_t>(*grip->point));
            } else if (piece.kind == Piece::Kind::Polyline) {
                piece.points.clear();
            }
        });
    } else if (grip) {
        gesture_ = {pointer.at, pointer.at, tile_, grip};
        const Piece& piece = draft_.pieces[grip->piece];
        touched_.assign(piece.kind == Piece::Kind::Polyline ? 1 : 0, grip->piece);
        bounce_ = piece.bounce;
    } else if (erases || (!pending_.empty() && snapped(pointer) == pending_.back())) {
        finish();
    } else {
        pending_.push_back(snapped(pointer));
    }
}

std::optional<Workshop::Grip> Workshop::grip_at(Pointer pointer) const {
    std::optional<Grip> grip;
    for (std::size_t piece = 0; piece < draft_.pieces.size(); ++piece) {
        const std::vector<Point>& points = draft_.pieces[piece].points;
        for (std::size_t point = 0; point < points.size(); ++point) {
            if (distance(points[point], pointer.at) <= pointer.reach) {
                return Grip{piece, point};
            }
            if (point > 0 && is_near(points[point - 1], points[point], pointer)) {
                grip = {piece, std::nullopt};
            }
        }
    }
    return grip;
}

void Workshop::move_gripped(Draft& draft, Pointer pointer) const {
    std::vector<Point>& points = draft.pieces[gesture_->grip->piece].points;
    if (const auto point = gesture_->grip->point) {
        points[*point] = snapped(pointer);
        return;
    }
    Point move{pointer.at.x - gesture_->from.x, pointer.at.y - gesture_->from.y};
    move = pointer.snaps ? Point{to_grid(move.x), to_grid(move.y)} : move;
    // It stops at the edge, and keeps its shape.
    for (const Point point : points) {
        const Point moved = draft.clamped({point.x + move.x, point.y + move.y});
        move = {moved.x - point.x, moved.y - point.y};
    }
    for (Point& point : points) {
        point = {point.x + move.x, point.y + move.y};
    }
}

void Workshop::paint(Draft& draft, TilePos at, Tile tile) const {
    // The one under the pointer goes last, so that it wins on the mirror's own row.
    const std::vector<Flip> all = flips();
    std::for_each(all.rbegin(), all.rend(), [&](Flip flip) { draft.set(flip.of(at, draft), flip.of(tile)); });
}

void Workshop::propose(Draft draft) {
    if (auto excess = exceeded_limit(draft)) {
        refusal_ = std::move(excess);
        touched_.clear();
    } else if (draft != draft_) {
        draft_ = std::move(draft);
        ++revision_;
    }
}

void Workshop::commit() {
    Draft tidied = draft_;
    tidy(tidied);
    if (tidied.pieces.size() != draft_.pieces.size()) {
        touched_.clear();
    }
    propose(std::move(tidied));
    history_.add(draft_);
}

} // namespace marble
