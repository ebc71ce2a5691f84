#include "common/rules/round.h"

#include "common/rules/modes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace marble::inline rules {

Setup::Setup(std::shared_ptr<const Level> round_level, const Mode& round_mode, const Tuning& round_tuning,
             std::size_t slots)
    : level(std::move(round_level)), mode(&round_mode), tuning(round_tuning), capacity(slots),
      layout(std::make_shared<const MapData>(map(), tuning)) {}

Round::Round(std::size_t slots, std::size_t changing_tiles) : players(slots), touches(slots + 1) {
    world.marbles.resize(slots + 1);
    world.tile_stages.resize(changing_tiles);
}

Round::Round(const Setup& setup, Tick start) : Round(setup.capacity, setup.map().changing_tiles()) {
    tick = start;
    world.exits_open = setup.mode->has_finish;
}

std::size_t Round::count_players() const {
    const auto present = [](const Marble& marble) { return marble.state != MarbleState::Absent; };
    return static_cast<std::size_t>(std::count_if(world.marbles.begin(), world.marbles.end() - 1, present));
}

std::string_view phase_name(Phase phase) {
    constexpr std::array<std::string_view, 4> names{"waiting", "countdown", "playing", "results"};
    return names[static_cast<std::size_t>(phase)];
}

Ticks time_left(const Round& round, const Setup& setup) {
    return round.phase == Phase::Results
               ? Ticks{}
               : std::max(setup.mode->ends_at(round, setup) - round.played(), Ticks{});
}

bool is_done(const Round& round) {
    return round.phase == Phase::Results && round.phase_age >= results_time;
}

} // namespace marble::inline rules
