// Undo and redo, by keeping whole drafts.
#pragma once

#include "client/draft/draft.h"

#include <deque>

namespace marble {

class History {
public:
    /// The oldest steps go beyond this, which on the largest map is after a thousand.
    static constexpr std::size_t max_bytes = std::size_t{272} << 20;

    explicit History(Draft first) : steps_{std::move(first)} {}

    const Draft& present() const { return steps_[present_]; }
    /// It is no step if nothing differs.
    void add(Draft draft);

    bool can_undo() const { return present_ > 0; }
    bool can_redo() const { return present_ + 1 < steps_.size(); }
    void undo() { present_ -= can_undo() ? 1U : 0U; }
    void redo() { present_ += can_redo() ? 1U : 0U; }

private:
    std::deque<Draft> steps_;
    std::size_t present_ = 0;
};

} // namespace marble
