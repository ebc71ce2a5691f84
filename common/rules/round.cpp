#include "common/rules/round.h"

#include "common/level/start_places.h"

#include <algorithm>
#include <array>
#include <utility>

namespace marble {

Setup::Setup(std::shared_ptr<const Level> round_level, const Mode& round_mode, const Tuning& round_tuning,
             std::size_t slots)
    : level(std::move(round_level)), mode(&round_mode), tuning(round_tuning), capacity(slots),
      start_places(marble::start_places(map(), tuning, capacity)) {
    if (start_places.empty()) {
        // Levels are checked with the default radius, and this one is larger.
        start_places = marble::start_places(map(), Tuning{}, capacity);
    }
}

std::string_view phase_name(Phase phase) {
    constexpr std::array<std::string_view, 4> names{"waiting", "countdown", "playing", "results"};
    return names[static_cast<std::size_t>(phase)];
}

Ticks time_left(const Round& round, const Setup& setup) {
    const Ticks limit = setup.level->time_limit;
    if (round.phase == Phase::Playing) {
        return std::max(limit - round.phase_age, Ticks{});
    }
    return round.phase == Phase::Results ? Ticks{} : limit;
}

bool is_done(const Round& round) {
    return round.phase == Phase::Results && round.phase_age >= results_time;
}

std::vector<Slot> standings(const Round& round) {
    std::vector<Slot> slots;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.in_use(slot)) {
            slots.push_back(slot);
        }
    }
    const auto rank = [&](Slot slot) {
        const Player& player = round.players[slot];
        return std::tuple{-player.score, player.finish_time.value_or(Ticks::max()), slot};
    };
    std::sort(slots.begin(), slots.end(), [&](Slot a, Slot b) { return rank(a) < rank(b); });
    return slots;
}

} // namespace marble
