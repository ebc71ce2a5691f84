#include "client/editor/editor_tools.h"

#include <algorithm>
#include <cmath>

namespace marble::client {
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
    return static_cast<int>(std::lround(length / double{EditorTools::snap_px})) * EditorTools::snap_px;
}

bool is_near(Point from, Point to, Pointer pointer) {
    const Line line{from, to};
    const Fixed along = line.along(to_vec(pointer.at));
    return along >= Fixed{} && along <= line.length() &&
           abs(line.across(to_vec(pointer.at))) <= px(pointer.reach);
}

} // namespace

void EditorTools::press(Pointer pointer, bool erases) {
    release();
    if (tool_ == Tool::Polyline) {
        press_on_lines(pointer, erases);
        return;
    }
    gesture_ = {pointer.at, pointer.at, erases ? Tile::Drop : tile_};
    if (tool_ == Tool::Fill) {
        LevelDocument filled = document_;
        for (const Flip flip : flips()) {
            // Where the first fill has been already, a flipped arrow or team must not replace it.
            if (const TilePos at = flip.of(tile_at(pointer.at), filled);
                filled.tile(at) == document_.tile(at)) {
                flood(filled, at, flip.of(gesture_->tile));
            }
        }
        propose(std::move(filled));
    }
    drag(pointer);
}

void EditorTools::drag(Pointer pointer) {
    if (!gesture_ || tool_ == Tool::Fill) {
        return;
    }
    LevelDocument document = tool_ == Tool::Paint ? document_ : history_.present();
    const Point last = std::exchange(gesture_->last, pointer.at);
    if (gesture_->handle) {
        move_handle(document, pointer);
    } else if (tool_ == Tool::Paint) {
        // A quick stroke leaves no holes.
        const int steps = 1 + static_cast<int>(distance(last, pointer.at)) / snap_px;
        for (int step = 0; step <= steps; ++step) {
            paint(document,
                  tile_at({last.x + (pointer.at.x - last.x) * step / steps,
                           last.y + (pointer.at.y - last.y) * step / steps}),
                  gesture_->tile);
        }
    } else {
        const TilePos a = tile_at(gesture_->from);
        const TilePos b = tile_at(pointer.at);
        for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
            for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
                paint(document, {x, y}, gesture_->tile);
            }
        }
    }
    propose(std::move(document));
}

void EditorTools::release() {
    if (gesture_) {
        gesture_ = std::nullopt;
        commit();
    }
}

void EditorTools::finish() {
    release();
    const std::vector<Point> points = std::exchange(pending_, {});
    if (points.size() < 2) {
        return;
    }
    LevelDocument document = document_;
    touched_.clear();
    for (const Flip flip : flips()) {
        LevelObject object{.bounce = bounce_};
        std::ranges::transform(points, std::back_inserter(object.points),
                               [&](Point point) { return flip.of(point, document); });
        const auto is_the_same = [&](std::size_t other) {
            return std::ranges::is_permutation(document.objects[other].points, object.points);
        };
        if (std::ranges::none_of(touched_, is_the_same)) {
            touched_.push_back(document.objects.size());
            document.objects.push_back(std::move(object));
        }
    }
    propose(std::move(document));
    commit();
}

void EditorTools::change(const std::function<void(LevelDocument&)>& edit) {
    finish();
    LevelDocument document = document_;
    edit(document);
    propose(std::move(document));
    commit();
}

void EditorTools::undo() {
    release();
    if (!pending_.empty()) {
        pending_.pop_back();
        return;
    }
    history_.undo();
    touched_.clear();
    propose(history_.present());
}

void EditorTools::redo() {
    finish();
    history_.redo();
    touched_.clear();
    propose(history_.present());
}

void EditorTools::choose(Tool tool) {
    finish();
    touched_.clear();
    tool_ = tool;
}

void EditorTools::choose(Tile tile) {
    choose(tool_ == Tool::Polyline ? Tool::Paint : tool_);
    tile_ = tile;
}

void EditorTools::set_bounce(Ratio bounce) {
    bounce_ = bounce;
    if (pending_.empty()) {
        change([&](LevelDocument& document) {
            for (const std::size_t object : touched_) {
                document.objects[object].bounce = bounce;
            }
        });
    }
}

std::vector<Flip> EditorTools::flips() const {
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

Point EditorTools::snapped(Pointer pointer) const {
    if (!pointer.snaps) {
        return document_.clamped(pointer.at);
    }
    const std::vector<LevelObject>& objects = history_.present().objects;
    for (std::size_t object = 0; object < objects.size(); ++object) {
        for (std::size_t point = 0; point < objects[object].points.size(); ++point) {
            const bool is_held = gesture_ && gesture_->handle && gesture_->handle->object == object &&
                                 gesture_->handle->point == point;
            if (!is_held && distance(objects[object].points[point], pointer.at) <= pointer.reach) {
                return objects[object].points[point];
            }
        }
    }
    return document_.clamped({to_grid(pointer.at.x), to_grid(pointer.at.y)});
}

void EditorTools::press_on_lines(Pointer pointer, bool erases) {
    const std::optional<Handle> handle = pending_.empty() ? handle_at(pointer) : std::nullopt;
    if (handle && erases) {
        change([&](LevelDocument& document) {
            LevelObject& object = document.objects[handle->object];
            if (object.kind == LevelObject::Kind::Polyline && handle->point) {
                object.points.erase(object.points.begin() + static_cast<std::ptrdiff_t>(*handle->point));
            } else if (object.kind == LevelObject::Kind::Polyline) {
                object.points.clear();
            }
        });
    } else if (handle) {
        gesture_ = {pointer.at, pointer.at, tile_, handle};
        const LevelObject& object = document_.objects[handle->object];
        touched_.assign(object.kind == LevelObject::Kind::Polyline ? 1 : 0, handle->object);
        bounce_ = object.bounce;
    } else if (erases || (!pending_.empty() && snapped(pointer) == pending_.back())) {
        finish();
    } else {
        pending_.push_back(snapped(pointer));
    }
}

std::optional<EditorTools::Handle> EditorTools::handle_at(Pointer pointer) const {
    std::optional<Handle> handle;
    for (std::size_t object = 0; object < document_.objects.size(); ++object) {
        const std::vector<Point>& points = document_.objects[object].points;
        for (std::size_t point = 0; point < points.size(); ++point) {
            if (distance(points[point], pointer.at) <= pointer.reach) {
                return Handle{object, point};
            }
            if (point > 0 && is_near(points[point - 1], points[point], pointer)) {
                handle = {object, std::nullopt};
            }
        }
    }
    return handle;
}

void EditorTools::move_handle(LevelDocument& document, Pointer pointer) const {
    std::vector<Point>& points = document.objects[gesture_->handle->object].points;
    if (const auto point = gesture_->handle->point) {
        points[*point] = snapped(pointer);
        return;
    }
    Point move{pointer.at.x - gesture_->from.x, pointer.at.y - gesture_->from.y};
    if (pointer.snaps) {
        move = Point{to_grid(move.x), to_grid(move.y)};
    }
    // It stops at the edge, and keeps its shape.
    for (const Point point : points) {
        const Point moved = document.clamped({point.x + move.x, point.y + move.y});
        move = {moved.x - point.x, moved.y - point.y};
    }
    for (Point& point : points) {
        point = {point.x + move.x, point.y + move.y};
    }
}

void EditorTools::paint(LevelDocument& document, TilePos at, Tile tile) const {
    // The one under the pointer goes last, so that it wins on the mirror's own row.
    const std::vector<Flip> all = flips();
    std::for_each(all.rbegin(), all.rend(),
                  [&](Flip flip) { document.set(flip.of(at, document), flip.of(tile)); });
}

void EditorTools::propose(LevelDocument document) {
    if (auto excess = exceeded_limit(document)) {
        refusal_ = std::move(excess);
        touched_.clear();
    } else if (document != document_) {
        document_ = std::move(document);
        ++revision_;
    }
}

void EditorTools::commit() {
    LevelDocument tidied = document_;
    tidy(tidied);
    if (tidied.objects.size() != document_.objects.size()) {
        touched_.clear();
    }
    propose(std::move(tidied));
    history_.add(document_);
}

} // namespace marble::client
