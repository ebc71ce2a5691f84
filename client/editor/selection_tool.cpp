// The editor's selection: a box of tiles that can be moved, copied, cleared and pasted.
#include "client/editor/editor_tools.h"

#include <algorithm>

namespace marble::client {

void EditorTools::copy() {
    if (selection_) {
        clipboard_ = copy_box(document_, *selection_);
    }
}

void EditorTools::clear_selection() {
    if (const std::optional<TileBox> box = selection_) {
        change([&](LevelDocument& document) { clear_box(document, *box); });
    }
}

void EditorTools::begin_paste(Pointer pointer) {
    if (clipboard_) {
        choose(Tool::Select);
        is_pasting_ = true;
        drag_selection(pointer);
    }
}

void EditorTools::press_on_selection(Pointer pointer, bool cancels) {
    if (cancels) {
        finish();
        selection_.reset();
    } else if (is_pasting_) {
        drag_selection(pointer);
        is_pasting_ = false;
        commit();
    } else {
        gesture_ = {pointer.at, pointer.at, tile_};
        gesture_->lifted = selection_ && selection_->contains(pointer.tile()) ? selection_ : std::nullopt;
        drag_selection(pointer);
    }
}

void EditorTools::drag_selection(Pointer pointer) {
    if (!is_pasting_ && !gesture_) {
        return;
    }
    LevelDocument document = history_.present();
    const TilePos to = pointer.tile();
    TileBox selected;
    if (is_pasting_) {
        selected = paste_box(document, *clipboard_,
                             {to.x - clipboard_->grid.width / 2, to.y - clipboard_->grid.height / 2});
    } else if (const TilePos from = Pointer{gesture_->from}.tile(); !gesture_->lifted) {
        const auto on_map = [&](TilePos at) {
            return TilePos{std::clamp(at.x, 0, document.grid.width - 1),
                           std::clamp(at.y, 0, document.grid.height - 1)};
        };
        selected = TileBox::between(on_map(from), on_map(to));
    } else if (const TileBox box = *gesture_->lifted; to == from) {
        selected = box;
    } else {
        selected = move_box(document, box, {box.first.x + to.x - from.x, box.first.y + to.y - from.y});
    }
    if (propose(std::move(document))) {
        selection_ = selected;
    }
}

} // namespace marble::client
