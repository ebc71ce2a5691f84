// All that is drawn over the map to show the state of one round.
#pragma once

#include "client/hud/announcer.h"
#include "client/hud/minimap.h"

#include <optional>
#include <vector>

namespace marble {

class Hud {
public:
    explicit Hud(const Setup& setup);

    /// Once per frame, also while it is not drawn.
    void listen(const Board& board) { announcer_.listen(board); }
    /// `ping` is a few words for the corner.
    void draw(const Board& board, bool map_shown_whole, bool scoreboard_wanted, std::string_view ping);

    /// Only what helps to find the way: names, pointers and the minimap.
    void draw_guides(const Board& board, bool map_shown_whole);
    /// After a jump in time.
    void forget() { announcer_ = {}; }

private:
    Announcer announcer_;
    Minimap minimap_;
    std::vector<Vec> exits_;
    /// By the team that attacks them.
    std::array<std::vector<Vec>, 2> goals_;
};

} // namespace marble
