// A level made small enough to send in a list, from which a client draws its picture.
#pragma once

#include "common/level/level.h"

#include <cstdint>
#include <vector>

namespace marble::inline level {

struct LevelPreview {
    static constexpr int max_side = 48;
    static constexpr std::size_t max_lines = 96;
    /// The ends of lines are in these parts of a cell.
    static constexpr int parts_per_cell = 5;

    struct Segment {
        Point from;
        Point to;

        friend bool operator==(const Segment&, const Segment&) = default;
    };

    /// A cell stands for one tile, or on a large map for a square of them. The cells run row by row.
    int width = 0;
    std::vector<Tile> cells{};
    std::vector<Segment> lines{};
    Theme theme = Theme::Space;

    int height() const { return width > 0 ? static_cast<int>(cells.size()) / width : 0; }

    friend bool operator==(const LevelPreview&, const LevelPreview&) = default;
};

LevelPreview make_preview(const Level& level);

} // namespace marble::inline level
