// All that is drawn over the map to show the state of one round.
#pragma once

#include "client/hud/announcer.h"
#include "client/hud/minimap.h"

#include <vector>

namespace marble::client {

class Hud {
public:
    explicit Hud(const Setup& setup);

    /// Takes in the frame's events. Call it once per frame, also while nothing is drawn.
    void update(const HudContext& context) { announcer_.update(context); }
    /// Draws the whole HUD. The results end with the line `what_next`.
    void draw(const HudContext& context, bool map_shown_whole, bool scoreboard_wanted,
              const std::string& what_next = {});

    /// Draws only what helps to find the way: names, pointers and the minimap.
    void draw_guides(const HudContext& context, bool map_shown_whole);
    /// Drops the announcements, which a seek has made out of date.
    void forget() { announcer_ = {}; }

private:
    void draw_markers(const HudContext& context) const;
    Announcer announcer_;
    Minimap minimap_;
    std::vector<Vec> exits_;
    /// The goals are indexed by the team that attacks them.
    std::array<std::vector<Vec>, 2> goals_;
};

} // namespace marble::client
