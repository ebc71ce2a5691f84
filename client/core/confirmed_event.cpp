#include "client/core/confirmed_event.h"

#include "common/rules/scoring.h"

namespace marble::client {

void find_confirmed_events(const Round& before, const Round& after, const Setup& setup,
                           std::vector<ConfirmedEvent>& events) {
    for (Slot slot = 0; slot < after.players.size(); ++slot) {
        const Player& player = after.players[slot];
        if (player.fell_at && player.fell_at != before.players[slot].fell_at) {
            events.push_back({ConfirmedEvent::Kind::Fall, slot, player.felled_by});
        }
        if (player.finish_time && !before.players[slot].finish_time) {
            events.push_back({ConfirmedEvent::Kind::Finish, slot});
        }
        if (player.saves > before.players[slot].saves) {
            events.push_back({ConfirmedEvent::Kind::Save, slot});
        }
    }
    if (after.ball_play.dropped_at != before.ball_play.dropped_at) {
        events.push_back({ConfirmedEvent::Kind::DroppedBall});
    }
    if (after.bout.decided_at && after.bout.decided_at != before.bout.decided_at) {
        events.push_back({setup.has_ball() ? ConfirmedEvent::Kind::Goal : ConfirmedEvent::Kind::BoutOver,
                          after.bout.hero, after.bout.assist, after.bout.team});
    }
    if (has_gone_to_overtime(after, setup) && !has_gone_to_overtime(before, setup)) {
        events.push_back({ConfirmedEvent::Kind::Overtime});
    }
    if (after.phase == Phase::Results && before.phase != Phase::Results) {
        events.push_back({ConfirmedEvent::Kind::Results});
    }
}

} // namespace marble::client
