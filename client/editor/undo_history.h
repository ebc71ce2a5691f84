// Undo and redo, by keeping whole documents.
#pragma once

#include "client/editor/level_document.h"

#include <deque>

namespace marble::client {

class UndoHistory {
public:
    /// The oldest steps are dropped beyond this size, which on the largest map is after a thousand.
    static constexpr std::size_t max_bytes = std::size_t{272} << 20;

    explicit UndoHistory(LevelDocument first) : steps_{std::move(first)} {}

    const LevelDocument& present() const { return steps_[present_]; }
    /// Adds a step, unless nothing differs.
    void add(LevelDocument document);

    bool can_undo() const { return present_ > 0; }
    bool can_redo() const { return present_ + 1 < steps_.size(); }
    void undo() { present_ -= can_undo() ? 1U : 0U; }
    void redo() { present_ += can_redo() ? 1U : 0U; }

private:
    std::deque<LevelDocument> steps_;
    std::size_t present_ = 0;
};

} // namespace marble::client
