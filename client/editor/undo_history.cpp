#include "client/editor/undo_history.h"

namespace marble::client {
namespace {

std::size_t size_of(const LevelDocument& document) {
    constexpr std::size_t usual_object_size = 128;
    return sizeof document + document.grid.tiles.size() + usual_object_size * document.items.size();
}

} // namespace

void UndoHistory::add(LevelDocument document) {
    if (document == present()) {
        return;
    }
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(present_) + 1, steps_.end());
    steps_.push_back(std::move(document));
    std::size_t size = 0;
    auto oldest = steps_.end();
    while (oldest != steps_.begin() && size + size_of(oldest[-1]) <= max_bytes) {
        --oldest;
        size += size_of(*oldest);
    }
    steps_.erase(steps_.begin(), oldest);
    present_ = steps_.size() - 1;
}

} // namespace marble::client
