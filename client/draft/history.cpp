#include "client/draft/history.h"

namespace marble {
namespace {

std::size_t size_of(const Draft& draft) {
    constexpr std::size_t usual_piece = 128;
    return sizeof draft + draft.grid.tiles.size() + usual_piece * draft.pieces.size();
}

} // namespace

void History::add(Draft draft) {
    if (draft == present()) {
        return;
    }
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(present_) + 1, steps_.end());
    steps_.push_back(std::move(draft));
    std::size_t size = 0;
    auto oldest = steps_.end();
    while (oldest != steps_.begin() && (size += size_of(oldest[-1])) <= max_bytes) {
        --oldest;
    }
    steps_.erase(steps_.begin(), oldest);
    present_ = steps_.size() - 1;
}

} // namespace marble
