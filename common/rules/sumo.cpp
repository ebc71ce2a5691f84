// Sumo: be the last marble on a floor that crumbles towards its middle, bout after bout.
#include "common/rules/hovering.h"
#include "common/rules/modes.h"
#include "common/rules/scoring.h"
#include "common/rules/spawning.h"
#include "common/rules/teams.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

constexpr std::int32_t usual_bouts = 3;
constexpr std::int32_t bout_points = 100;
constexpr std::int32_t knock_off_points = 10;
/// How long floor shows cracks before it goes.
constexpr Ticks warning_time{150};

// In sudden death, those who share the lead fight short extra bouts.
constexpr std::int32_t max_extra_bouts = 3;
constexpr Ticks extra_bout_time = std::chrono::seconds{10};
constexpr Ticks extra_bout_length = bout_hold + extra_bout_time + bout_linger;
static_assert(bout_linger + max_extra_bouts * extra_bout_length <= max_overtime);

/// Returns when the last of the floor goes, so that the bouts that are left fit into the level's time.
Ticks crumbling_time(const Bout& bout, const Setup& setup) {
    const std::int32_t bouts = setup.bouts();
    if (bout.number > bouts) {
        return extra_bout_time;
    }
    const Ticks limit = setup.time_limit();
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

/// Returns true if the last bout, or an extra one, has left a tie that another is to break.
bool needs_extra_bout(const Round& round, const Setup& setup) {
    return setup.rules.sudden_death && round.bout.decided_at && round.bout.number >= setup.bouts() &&
           round.bout.number < setup.bouts() + max_extra_bouts && is_tied(round, setup);
}

void begin_extra_bout(Round& round, const Setup& setup) {
    begin_next_bout(round, setup);
    const std::int32_t top = top_score(round, setup);
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.in_use(slot) && !setup.has_teams() && round.players[slot].score < top) {
            put_out(round, setup, slot);
        }
    }
}

void admit(Round& round, const Setup& setup, Slot slot) {
    admit_to_side(round, setup, slot);
    const bool is_extra_bout = has_gone_to_overtime(round, setup);
    if (!round.in_motion() && !is_extra_bout) {
        return;
    }
    if (!round.bout.contested && !round.bout.decided_at && !is_extra_bout) {
        // Someone who was alone has only been practising, so the bout starts afresh.
        --round.bout.number;
        begin_next_bout(round, setup);
    } else {
        put_out(round, setup, slot);
    }
}

void win_bout(Round& round, const Setup& setup, Slot hero) {
    round.bout.hero = hero;
    if (setup.has_teams()) {
        round.bout.team = round.players[hero].team;
        award(round, setup, round.bout.team, 1);
    }
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.world.marbles[slot].state == MarbleState::Rolling) {
            award(round, setup, slot, bout_points);
        }
    }
}

void decide_bout(Round& round, const Setup& setup) {
    std::optional<Slot> last;
    bool is_opposed = false;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.world.marbles[slot].state == MarbleState::Rolling) {
            is_opposed = is_opposed || (last && are_opponents(round, setup, *last, slot));
            last = slot;
        }
    }
    // With nobody to beat, a lone player stays on for as long as the floor lasts.
    round.bout.contested = round.bout.contested || (round.in_motion() && round.count_players() > 1);
    if (!last || (!is_opposed && round.bout.contested)) {
        round.bout.decided_at = round.played();
        if (last) {
            win_bout(round, setup, *last);
        }
    }
}

void judge(Round& round, const Setup& setup, const Events& events) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (has_fallen_away(round, slot)) {
            put_out(round, setup, slot);
        }
    }
    if (round.bout.decided_at) {
        if (is_bout_over(round) && round.bout.number < setup.bouts()) {
            begin_next_bout(round, setup);
        } else if (is_bout_over(round) && needs_extra_bout(round, setup)) {
            begin_extra_bout(round, setup);
        }
        return;
    }
    if (round.played() <= round.bout.begins_at) {
        balance_teams(round, setup);
    }
    for (const Event& event : events) {
        const std::optional<Slot> pusher =
            event.kind == EventKind::Fall ? round.players[event.marble].felled_by : std::nullopt;
        if (pusher && are_opponents(round, setup, *pusher, event.marble)) {
            award(round, setup, *pusher, knock_off_points);
        }
    }
    round.world.brink = brink_at(round.played(), round.bout, setup);
    round.world.cracks = brink_at(round.played() + warning_time, round.bout, setup);
    decide_bout(round, setup);
}

Ticks ends_at(const Round& round, const Setup& setup) {
    const Bout& bout = round.bout;
    if (needs_extra_bout(round, setup)) {
        return *bout.decided_at + bout_linger + extra_bout_length;
    }
    if (has_gone_to_overtime(round, setup)) {
        return bout.decided_at.value_or(bout.begins_at + extra_bout_time) + bout_linger;
    }
    const bool all_fought = bout.number >= setup.bouts() && bout.decided_at;
    return std::min(setup.time_limit(), all_fought ? *bout.decided_at + bout_linger : Ticks::max());
}

} // namespace

Mode sumo_mode() {
    return {.name = "sumo",
            .title = "Sumo",
            .aim = "Be the last marble on the crumbling floor",
            .scoring = "Winning a bout gives 100, and each knock-off 10.",
            .bouts = usual_bouts,
            .admit = admit,
            .judge = judge,
            .ends_at = ends_at};
}

} // namespace marble::inline rules
