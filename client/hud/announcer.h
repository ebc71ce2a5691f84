// Says what is happening: the countdown, a banner for what matters to all, and a feed for the rest.
#pragma once

#include "client/hud/widgets.h"

#include <deque>
#include <string>

namespace marble::client {

class Announcer {
public:
    /// Takes in the frame's events. Call it once per frame, also while nothing is drawn.
    void update(const HudContext& context);
    void draw(const HudContext& context) const;

private:
    struct Line {
        std::string text;
        std::uint32_t rgb = rgb::text;
        Time until{};
        /// Only a banner has a line of detail.
        std::string detail{};
        Time since{};
    };

    void announce(const ConfirmedEvent& event, const HudContext& context);
    void draw_banner(const HudContext& context) const;

    std::deque<Line> feed_;
    Line banner_;
    Line tip_;
};

} // namespace marble::client
