#include "common/rules/round.h"

#include "common/rules/lobby.h"
#include "common/rules/modes.h"
#include "common/rules/tile_timers.h"

#include <algorithm>
#include <array>
#include <utility>

namespace marble::inline rules {

Setup::Setup(std::shared_ptr<const Level> round_level, const Mode& round_mode, const Tuning& round_tuning,
             std::size_t slots, const Rules& round_rules)
    : level(std::move(round_level)), mode(&round_mode), tuning(round_tuning), capacity(slots),
      layout(std::make_shared<const MapData>(*level, tuning)),
      rules(rules_for_mode(round_rules, mode->name)) {}

bool Setup::is_lobby() const {
    return mode == &lobby_mode();
}

bool Setup::has_teams() const {
    return mode->has_teams || rules.teams;
}

bool Setup::has_ball() const {
    return mode->has_teams;
}

Ticks Setup::time_limit() const {
    return rules.seconds > 0 ? std::chrono::seconds{rules.seconds} : level->time_limit;
}

std::int32_t Setup::score_limit() const {
    return std::max({rules.goal_limit, rules.gem_limit, rules.hill_limit});
}

std::int32_t Setup::bouts() const {
    constexpr Ticks shortest_bout = std::chrono::seconds{7};
    if (rules.bouts == 0 && rules.seconds == 0) {
        return mode->bouts;
    }
    return std::min(rules.bouts > 0 ? rules.bouts : mode->bouts, std::max(time_limit() / shortest_bout, 1));
}

OptionalState optional_state_for(const Setup& setup) {
    const Rules& rules = setup.rules;
    return {.countback = rules.sudden_death,
            .race_gems = rules.finish_order,
            .ball_play = rules.kick || rules.goal_credit || rules.stop_clock || rules.drop_ball,
            .hovering = rules.hovering,
            .objects = setup.map().has_objects()};
}

Round::Round(std::size_t slots, std::size_t changing_tiles, OptionalState parts)
    : players(slots), touches(slots + 1), optional_state(parts) {
    world.marbles.resize(slots + 1);
    world.tile_stages.resize(changing_tiles);
}

Round::Round(const Setup& setup, Tick start)
    : Round(setup.capacity, setup.map().changing_tiles(), optional_state_for(setup)) {
    tick = start;
    world.exits_open = setup.mode->has_finish && setup.layout->course.gates_to_pass() == 0;
    reset_tiles(*this, setup);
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

bool count_down_pause(Ticks& paused_for) {
    if (paused_for == Ticks{}) {
        return false;
    }
    if (paused_for != until_resumed) {
        --paused_for;
    }
    return true;
}

} // namespace marble::inline rules
