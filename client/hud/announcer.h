// Says what is happening: the countdown, a banner for what matters to all, and a feed for the rest.
#pragma once

#include "client/hud/board.h"

#include <deque>
#include <string>

namespace marble {

class Announcer {
public:
    /// Once per frame, also while nothing is drawn.
    void listen(const Board& board);
    void draw(const Board& board) const;

private:
    struct Line {
        std::string text;
        std::uint32_t rgb = rgb::text;
        Time until{};
        /// Of a banner.
        std::string detail{};
    };

    void hear(const News& news, const Board& board);
    void draw_banner(const Board& board) const;

    std::deque<Line> feed_;
    Line banner_;
    Line tip_;
};

} // namespace marble
