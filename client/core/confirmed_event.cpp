#include "client/core/confirmed_event.h"

#include "common/rules/modes.h"

namespace marble::client {

bool is_overtime(const Round& round, const Setup& setup) {
    return round.phase == Phase::Playing && round.played() >= setup.level->time_limit &&
           round.goals[0] == round.goals[1];
}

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
    }
    if (after.bout.decided_at && after.bout.decided_at != before.bout.decided_at) {
        events.push_back({setup.mode->has_teams ? ConfirmedEvent::Kind::Goal : ConfirmedEvent::Kind::BoutOver,
                          after.bout.hero,
                          {},
                          after.bout.team});
    }
    if (is_overtime(after, setup) && !is_overtime(before, setup)) {
        events.push_back({ConfirmedEvent::Kind::Overtime});
    }
    if (after.phase == Phase::Results && before.phase != Phase::Results) {
        events.push_back({ConfirmedEvent::Kind::Results});
    }
}

} // namespace marble::client
