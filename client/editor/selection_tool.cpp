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
    if (is_pasting_) {
        selection_ = paste_box(document, *clipboard_,
                               {to.x - clipboard_->grid.width / 2, to.y - clipboard_->grid.height / 2});
    } else if (const TilePos from = Pointer{gesture_->from}.tile(); !gesture_->lifted) {
        const auto on_map = [&](TilePos at) {
            return TilePos{std::clamp(at.x, 0, document.grid.width - 1),
                           std::clamp(at.y, 0, document.grid.height - 1)};
        };
        selection_ = TileBox::between(on_map(from), on_map(to));
    } else if (const TileBox box = *gesture_->lifted; to == from) {
        selection_ = box;
    } else {
        const LevelDocument lifted = copy_box(document, box);
        clear_box(document, box);
        selection_ = paste_box(document, lifted, {box.first.x + to.x - from.x, box.first.y + to.y - from.y});
    }
    propose(std::move(document));
}

} // namespace marble::client
