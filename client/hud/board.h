// What every part of the HUD draws from, and the small things that several of them draw.
#pragma once

#include "client/core/company.h"
#include "client/core/sight.h"
#include "client/view/canvas.h"
#include "common/net/feats.h"

#include <string>

namespace marble {

struct Board {
    Canvas& canvas;
    const Sight& sight;
    /// Scores and results come from here, and not from the prediction in the `sight`.
    const Round& confirmed;
    const Company& company;
    /// The one through which the map was drawn.
    const sf::View& view;
    Time now;
    /// Not a replay or a time trial, which have no pings and no next round.
    bool is_live = true;

    const std::string& name(Slot slot) const { return company.seat(slot).name; }
    sf::Vector2f locate(Vec point) const { return canvas.locate(to_screen(point), view); }
};

void draw_marble_icon(const Board& board, Slot slot, sf::Vector2f centre, float radius);

/// Rounded up.
long whole_seconds(Ticks time);

/// Such as "2nd".
std::string ordinal(std::size_t place);

} // namespace marble
