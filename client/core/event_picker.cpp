#include "client/core/event_picker.h"

#include <algorithm>

namespace marble::client {

void EventPicker::begin_frame(Tick confirmed) {
    picked_.clear();
    filter_.forget_before(confirmed);
}

void EventPicker::offer(const TimedEvent& timed) {
    if (filter_.is_new(timed)) {
        filter_.note(timed);
        picked_.push_back(timed.event);
    }
}

void EventPicker::offer_predicted(std::vector<TimedEvent>& predicted, const Certainty& certainty,
                                  const std::function<bool(const Event&)>& is_drawn_predicted) {
    for (const TimedEvent& timed : predicted) {
        if (filter_.is_new(timed) && is_drawn_predicted(timed.event) && certainty.is_safe_to_show(timed)) {
            offer(timed);
        }
    }
    std::erase_if(predicted, [&](const TimedEvent& timed) { return !filter_.is_new(timed); });
}

void check_outcomes(const Round& before, const Round& after, const Map& map,
                    std::vector<TimedEvent>& events) {
    const auto is_still_there = [&](Vec position) {
        const Cell& cell = map.cell(tile_under(position));
        return std::ranges::count(after.world.loose_gems, position) > 0 ||
               (cell.changes && cell.tile != Tile::Crumbling && after.world.tile(cell) == cell.tile);
    };
    std::erase_if(events, [&](const TimedEvent& timed) {
        return ends_rolling(timed.event.kind) ||
               (is_pick_up(timed.event.kind) && is_still_there(timed.event.position));
    });
    for (Slot slot = 0; slot < after.world.marbles.size(); ++slot) {
        const Marble& marble = after.world.marbles[slot];
        if (before.world.marbles[slot].state != MarbleState::Rolling) {
            continue;
        }
        if (marble.state == MarbleState::Falling) {
            const EventKind kind = slot == after.ball() ? EventKind::BallFall : EventKind::Fall;
            events.push_back({{kind, slot, marble.position}, after.tick});
        } else if (marble.state == MarbleState::Finished && slot != after.ball()) {
            events.push_back({{EventKind::Finish, slot, marble.position}, after.tick});
        }
    }
}

} // namespace marble::client
