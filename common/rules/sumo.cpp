// Sumo: be the last marble on a floor that crumbles towards its middle, bout after bout.
#include "common/rules/modes.h"
#include "common/rules/spawning.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

constexpr std::int32_t bouts = 3;
constexpr std::int32_t bout_points = 100;
constexpr std::int32_t knock_off_points = 10;
/// How long floor shows cracks before it goes.
constexpr Ticks warning_time{150};

/// Returns when the last of the floor goes, so that the bouts that are left fit into the level's time.
Ticks crumbling_time(const Bout& bout, const Setup& setup) {
    const Ticks limit = setup.level->time_limit;
    const Ticks share = std::min(limit / bouts, (limit - bout.begins_at + bout_hold - Ticks{bouts}) /
                                                    std::max(bouts + 1 - bout.number, 1));
    return std::max(share - bout_linger - bout_hold, 2 * warning_time);
}

/// Returns the `World::brink` at a moment of the bout. The floor is whole for the first fifth of the time.
std::uint16_t brink_at(Ticks played, const Bout& bout, const Setup& setup) {
    const Ticks time = crumbling_time(bout, setup);
    const std::int64_t left = std::max(bout.begins_at + time - played, Ticks{}).count();
    const std::int64_t span = time.count() * 4 / 5;
    return left >= span ? World::no_brink
                        : static_cast<std::uint16_t>(
                              (left * (setup.map().greatest_remoteness() + 1) + span - 1) / span);
}

void admit(Round& round, const Setup& setup, Slot slot) {
    spawn_apart(round, setup, slot);
    if (!round.in_motion()) {
        return;
    }
    if (!round.bout.contested && !round.bout.decided_at) {
        // Someone who was alone has only been practising, so the bout starts afresh.
        --round.bout.number;
        begin_next_bout(round);
    } else {
        round.world.marbles[slot].state = MarbleState::Out;
    }
}

void decide_bout(Round& round) {
    int standing = 0;
    std::optional<Slot> last;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.world.marbles[slot].state == MarbleState::Rolling) {
            ++standing;
            last = slot;
        }
    }
    // With nobody to beat, a lone player stays on for as long as the floor lasts.
    round.bout.contested = round.bout.contested || (round.in_motion() && round.count_players() > 1);
    if (standing == 0 || (standing == 1 && round.bout.contested)) {
        round.bout.decided_at = round.played();
        round.bout.hero = last;
        if (last) {
            round.players[*last].score += bout_points;
        }
    }
}

void judge(Round& round, const Setup& setup, const Events& events) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (has_fallen_away(round, slot)) {
            round.world.marbles[slot].state = MarbleState::Out;
        }
    }
    if (round.bout.decided_at) {
        if (is_bout_over(round) && round.bout.number < bouts) {
            begin_next_bout(round);
        }
        return;
    }
    for (const Event& event : events) {
        if (event.kind == EventKind::Fall && round.players[event.marble].felled_by) {
            round.players[*round.players[event.marble].felled_by].score += knock_off_points;
        }
    }
    round.world.brink = brink_at(round.played(), round.bout, setup);
    round.world.cracks = brink_at(round.played() + warning_time, round.bout, setup);
    decide_bout(round);
}

Ticks ends_at(const Round& round, const Setup& setup) {
    const bool all_fought = round.bout.number >= bouts && round.bout.decided_at;
    return std::min<Ticks>(setup.level->time_limit,
                           all_fought ? *round.bout.decided_at + bout_linger : Ticks::max());
}

} // namespace

Mode sumo_mode() {
    return {.name = "sumo",
            .title = "Sumo",
            .aim = "Be the last marble on the crumbling floor",
            .scoring = "Three bouts. Winning one gives 100, and each knock-off 10.",
            .bouts = bouts,
            .admit = admit,
            .judge = judge,
            .ends_at = ends_at};
}

} // namespace marble::inline rules
