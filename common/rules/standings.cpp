#include "common/rules/standings.h"

#include "common/rules/modes.h"

#include <algorithm>
#include <tuple>

namespace marble::inline rules {
namespace {

bool are_level(const Round& round, Slot a, Slot b) {
    const Player& one = round.players[a];
    const Player& other = round.players[b];
    return std::tie(one.team, one.score, one.finish_time) ==
           std::tie(other.team, other.score, other.finish_time);
}

} // namespace

std::vector<Slot> standings(const Round& round, const Setup& setup) {
    using Rank = std::tuple<int, int, int, Ticks, int, Slot>;
    std::vector<Rank> ranks;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (!round.in_use(slot)) {
            continue;
        }
        const Player& player = round.players[slot];
        const Marble& marble = round.world.marbles[slot];
        const Vec place = marble.state == MarbleState::Falling ? player.home : marble.position;
        const int to_go = setup.mode->has_finish && round.phase >= Phase::Playing && !player.finish_time
                              ? 1 + setup.layout->to_exit.from(place)
                              : 0;
        const Team leading = round.goals[1] > round.goals[0] ? Team::Blue : Team::Orange;
        ranks.emplace_back(player.team == leading ? 0 : 1, round.phase == Phase::Playing ? to_go : 0,
                           -player.score, player.finish_time.value_or(Ticks::max()), to_go, slot);
    }
    std::ranges::sort(ranks);
    std::vector<Slot> slots;
    slots.reserve(ranks.size());
    for (const Rank& rank : ranks) {
        slots.push_back(std::get<Slot>(rank));
    }
    return slots;
}

std::vector<Placed> places(const Round& round, const Setup& setup) {
    std::vector<Placed> all;
    for (const Slot slot : standings(round, setup)) {
        const bool racing =
            setup.mode->has_finish && round.phase >= Phase::Playing && !round.players[slot].finish_time;
        const bool shares = !all.empty() && !racing && are_level(round, all.back().slot, slot);
        all.push_back({shares ? all.back().place : all.size() + 1, slot});
    }
    return all;
}

std::optional<Winner> winner(const Round& round, const Setup& setup) {
    if (setup.mode->has_teams) {
        const auto [orange, blue] = round.goals;
        return orange == blue ? std::nullopt
                              : std::optional<Winner>{orange > blue ? Team::Orange : Team::Blue};
    }
    const std::vector<Slot> order = standings(round, setup);
    if (order.empty() || round.players[order[0]].score == 0 ||
        (order.size() > 1 && are_level(round, order[0], order[1]))) {
        return std::nullopt;
    }
    return order[0];
}

} // namespace marble::inline rules
