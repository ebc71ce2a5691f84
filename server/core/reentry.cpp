#include "server/core/reentry.h"

#include "common/rules/modes.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::server {
namespace {

constexpr std::size_t max_exits = 4 * max_players;
/// Less than half of what a marble reaches on floor.
constexpr int crossing_px_per_tick = 4;
/// Finding out a player's team takes a copy of the round, which is not worth doing in every tick.
constexpr Ticks team_check_interval{20};

} // namespace

void ReentryRules::note_exit(PlayerKey player, const Round& round, const Setup& setup, Slot slot,
                             Ticks idle) {
    if (round.phase != Phase::Playing || !round.in_use(slot)) {
        return;
    }
    std::erase_if(exits_, [&](const Exit& exit) { return exit.player == player; });
    if (exits_.size() == max_exits) {
        exits_.pop_front();
    }
    const Ticks crossing{(setup.map().width() + setup.map().height()) * whole_px(tile_size) /
                         crossing_px_per_tick};
    exits_.push_back({player, round.played() + std::max(least_wait, crossing) - idle,
                      setup.has_teams() ? std::optional{round.players[slot].team} : std::nullopt});
}

std::optional<std::string> ReentryRules::explain_wait(PlayerKey player, const Round& round) const {
    const Exit* exit = find(player);
    if (exit == nullptr || round.phase != Phase::Playing) {
        return std::nullopt;
    }
    const auto left = std::chrono::ceil<std::chrono::seconds>(exit->back_at - round.played()).count();
    const std::string when = left > 0 ? fmt::format("in {} s", left) : "now";
    if (is_trailing(*exit, round)) {
        return fmt::format("You left this round, so you are back {}, or later if your own team is full.",
                           when);
    }
    return left > 0 ? std::optional{fmt::format("You left this round, so you are back {}.", when)}
                    : std::nullopt;
}

bool ReentryRules::allows(PlayerKey player, bool has_fixed_team, const Round& round, const Setup& setup,
                          Slot slot) const {
    const Exit* exit = find(player);
    if (exit == nullptr) {
        return true;
    }
    if (round.played() < exit->back_at) {
        return false;
    }
    if (has_fixed_team || !is_trailing(*exit, round)) {
        return true;
    }
    if (round.played() % team_check_interval != Ticks{}) {
        return false;
    }
    Round trial = round;
    trial.players[slot] = {};
    setup.mode->admit(trial, setup, slot);
    return trial.players[slot].team == exit->team;
}

std::size_t ReentryRules::places_held(const Round& round) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        exits_, [&](const Exit& exit) { return exit.team && round.played() < exit.back_at; }));
}

bool ReentryRules::is_trailing(const Exit& exit, const Round& round) {
    return exit.team && round.goals[index(*exit.team)] < round.goals[index(other(*exit.team))];
}

const ReentryRules::Exit* ReentryRules::find(PlayerKey player) const {
    const auto found = std::ranges::find(exits_, player, &Exit::player);
    return found == exits_.end() ? nullptr : &*found;
}

} // namespace marble::server
