// The editor's tools that place points: for lines, curves and objects.
#include "client/editor/curve.h"
#include "client/editor/editor_tools.h"
#include "client/editor/object_editing.h"
#include "common/level/object_types.h"

#include <algorithm>
#include <cmath>

namespace marble::client {
namespace {

double distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

int to_grid(int length) {
    return static_cast<int>(std::lround(length / double{EditorTools::snap_px})) * EditorTools::snap_px;
}

bool is_near(Point from, Point to, Pointer pointer) {
    const Segment line{from, to};
    const Fixed along = line.along(to_vec(pointer.at));
    return along >= Fixed{} && along <= line.length() &&
           abs(line.across(to_vec(pointer.at))) <= px(pointer.reach);
}

} // namespace

std::optional<std::size_t> EditorTools::chosen_object() const {
    const bool has_one = !touched_.empty() && touched_.front() < document_.items.size() &&
                         document_.items[touched_.front()].kind == LevelItem::Kind::Object;
    return has_one ? std::optional{touched_.front()} : std::nullopt;
}

std::optional<LevelItem> EditorTools::item_from(const std::vector<Point>& points) const {
    if (tool_ == Tool::Object) {
        return points.size() >= type_of(object_kind_).least_points
                   ? std::optional{new_object(object_kind_, points, document_)}
                   : std::nullopt;
    }
    if (points.size() < 2) {
        return std::nullopt;
    }
    return LevelItem{.points = tool_ == Tool::Curve ? curve_through(points, document_) : points,
                     .bounce = bounce_};
}

bool EditorTools::can_grab(const LevelItem& item) const {
    return places_points(tool_) && (item.kind == LevelItem::Kind::Object) == (tool_ == Tool::Object);
}

void EditorTools::press_on_items(Pointer pointer, bool erases) {
    // Without snapping, an object can be put right on top of another.
    const bool grabs = pending_.empty() && (pointer.snaps || erases || tool_ != Tool::Object);
    const std::optional<Handle> handle = grabs ? handle_at(pointer) : std::nullopt;
    if (handle && erases) {
        change([&](LevelDocument& document) {
            LevelItem& item = document.items[handle->item];
            if (item.kind != LevelItem::Kind::Sign && handle->point) {
                item.points.erase(item.points.begin() + static_cast<std::ptrdiff_t>(*handle->point));
            } else if (item.kind != LevelItem::Kind::Sign) {
                item.points.clear();
            }
        });
    } else if (handle) {
        gesture_ = {pointer.at, pointer.at, tile_, handle};
        const LevelItem& item = document_.items[handle->item];
        touched_.assign(item.kind != LevelItem::Kind::Sign ? 1 : 0, handle->item);
        bounce_ = item.kind == LevelItem::Kind::Polyline ? item.bounce : bounce_;
    } else if (erases || (!pending_.empty() && snapped(pointer) == pending_.back())) {
        finish();
    } else {
        pending_.push_back(snapped(pointer));
        if (tool_ == Tool::Object && pending_.size() == type_of(object_kind_).most_points) {
            finish();
        }
    }
}

void EditorTools::add_pending_item() {
    const std::optional<LevelItem> drawn = pending_.empty() ? std::nullopt : item_from(pending_);
    pending_.clear();
    if (!drawn) {
        return;
    }
    LevelDocument document = document_;
    touched_.clear();
    for (const Flip flip : flips()) {
        LevelItem item = flip.of(*drawn, document);
        const auto is_the_same = [&](std::size_t other) {
            return std::ranges::is_permutation(document.items[other].points, item.points);
        };
        if (std::ranges::none_of(touched_, is_the_same)) {
            touched_.push_back(document.items.size());
            document.items.push_back(std::move(item));
        }
    }
    propose(std::move(document));
    commit();
}

Point EditorTools::snapped(Pointer pointer) const {
    if (!pointer.snaps) {
        return document_.clamped(pointer.at);
    }
    if (pending_.size() > 2 && distance(pending_.front(), pointer.at) <= pointer.reach) {
        return pending_.front();
    }
    const std::vector<LevelItem>& items = history_.present().items;
    for (std::size_t item = 0; item < items.size(); ++item) {
        for (std::size_t point = 0; point < items[item].points.size(); ++point) {
            const bool is_held = gesture_ && gesture_->handle && gesture_->handle->item == item &&
                                 gesture_->handle->point == point;
            if (!is_held && distance(items[item].points[point], pointer.at) <= pointer.reach) {
                return items[item].points[point];
            }
        }
    }
    return document_.clamped({to_grid(pointer.at.x), to_grid(pointer.at.y)});
}

std::optional<EditorTools::Handle> EditorTools::handle_at(Pointer pointer) const {
    std::optional<Handle> handle;
    for (std::size_t item = 0; item < document_.items.size(); ++item) {
        const std::vector<Point>& points = document_.items[item].points;
        for (std::size_t point = 0; can_grab(document_.items[item]) && point < points.size(); ++point) {
            if (distance(points[point], pointer.at) <= pointer.reach) {
                return Handle{item, point};
            }
            if (point > 0 && is_near(points[point - 1], points[point], pointer)) {
                handle = {item, std::nullopt};
            }
        }
    }
    return handle;
}

void EditorTools::move_handle(LevelDocument& document, Pointer pointer) const {
    std::vector<Point>& points = document.items[gesture_->handle->item].points;
    if (const auto point = gesture_->handle->point) {
        points[*point] = snapped(pointer);
        slow_to_limit(document.items[gesture_->handle->item]);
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

} // namespace marble::client
