#include "client/core/news.h"

#include "common/rules/modes.h"

namespace marble {

bool is_overtime(const Round& round, const Setup& setup) {
    return round.phase == Phase::Playing && round.played() >= setup.level->time_limit &&
           round.goals[0] == round.goals[1];
}

void gather_news(const Round& before, const Round& after, const Setup& setup, std::vector<News>& news) {
    for (Slot slot = 0; slot < after.players.size(); ++slot) {
        const Player& player = after.players[slot];
        if (player.fell_at && player.fell_at != before.players[slot].fell_at) {
            news.push_back({News::Kind::Fall, slot, player.felled_by});
        }
        if (player.finish_time && !before.players[slot].finish_time) {
            news.push_back({News::Kind::Finish, slot});
        }
    }
    if (after.bout.decided_at && after.bout.decided_at != before.bout.decided_at) {
        news.push_back({setup.mode->has_teams ? News::Kind::Goal : News::Kind::BoutOver,
                        after.bout.hero,
                        {},
                        after.bout.team});
    }
    if (is_overtime(after, setup) && !is_overtime(before, setup)) {
        news.push_back({News::Kind::Overtime});
    }
    if (after.phase == Phase::Results && before.phase != Phase::Results) {
        news.push_back({News::Kind::Results});
    }
}

} // namespace marble
