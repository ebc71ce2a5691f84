#include "client/editor/editor_tools.h"

#include <algorithm>
#include <cmath>

namespace marble::client {
namespace {

TilePos tile_at(Point point) {
    return tile_under(to_vec(point));
}

} // namespace

void EditorTools::press(Pointer pointer, bool erases) {
    release();
    if (places_points(tool_)) {
        press_on_items(pointer, erases);
        return;
    }
    if (tool_ == Tool::Select) {
        press_on_selection(pointer, erases);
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
    if (tool_ == Tool::Select) {
        drag_selection(pointer);
        return;
    }
    if (!gesture_ || tool_ == Tool::Fill) {
        return;
    }
    LevelDocument document = tool_ == Tool::Paint ? document_ : history_.present();
    const Point last = std::exchange(gesture_->last, pointer.at);
    if (gesture_->handle) {
        move_handle(document, pointer);
    } else if (tool_ == Tool::Paint) {
        // A quick stroke leaves no holes.
        const int steps =
            1 + static_cast<int>(std::hypot(last.x - pointer.at.x, last.y - pointer.at.y)) / snap_px;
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
    add_pending_item();
    if (is_pasting_) {
        is_pasting_ = false;
        selection_.reset();
        propose(history_.present());
    }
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
    if (is_pasting_) {
        finish();
        return;
    }
    selection_.reset();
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
    selection_.reset();
    tool_ = tool;
}

void EditorTools::choose(ObjectKind kind) {
    choose(Tool::Object);
    object_kind_ = kind;
}

void EditorTools::choose(Tile tile) {
    choose(places_points(tool_) || tool_ == Tool::Select ? Tool::Paint : tool_);
    tile_ = tile;
}

void EditorTools::set_bounce(Ratio bounce) {
    bounce_ = bounce;
    if (pending_.empty()) {
        change([&](LevelDocument& document) {
            for (const std::size_t item : touched_) {
                if (document.items[item].kind == LevelItem::Kind::Polyline) {
                    document.items[item].bounce = bounce;
                }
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

void EditorTools::paint(LevelDocument& document, TilePos at, Tile tile) const {
    // The one under the pointer goes last, so that it wins on the mirror's own row.
    const std::vector<Flip> all = flips();
    std::for_each(all.rbegin(), all.rend(),
                  [&](Flip flip) { document.set(flip.of(at, document), flip.of(tile)); });
}

bool EditorTools::propose(LevelDocument document) {
    std::optional<std::string> violation = find_violation(document);
    if (violation) {
        refusal_ = violation;
    } else if (document != document_) {
        document_ = std::move(document);
        ++revision_;
    }
    std::erase_if(touched_, [&](std::size_t item) { return item >= document_.items.size(); });
    return !violation;
}

void EditorTools::commit() {
    LevelDocument tidied = document_;
    tidy(tidied);
    if (tidied.items.size() != document_.items.size()) {
        touched_.clear();
    }
    propose(std::move(tidied));
    history_.add(document_);
}

} // namespace marble::client
