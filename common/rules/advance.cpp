#include "common/rules/advance.h"

#include "common/level/start_places.h"
#include "common/rules/abilities.h"
#include "common/rules/ball.h"
#include "common/rules/gates.h"
#include "common/rules/hovering.h"
#include "common/rules/modes.h"
#include "common/rules/teams.h"
#include "common/rules/tile_timers.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

/// A fall is put down to the last touch, unless that is older than this.
constexpr Ticks blame_time = std::chrono::seconds{4};

/// Clears a slot, so that whoever gets it next inherits no credit and no blame.
void remove(Round& round, Slot slot) {
    round.players[slot] = {};
    round.world.marbles[slot] = {};
    round.touches[slot].reset();
    const auto forget_touch = [&](std::optional<Touch>& touch) {
        if (touch && touch->by == slot) {
            touch.reset();
        }
    };
    const auto forget = [&](std::optional<Slot>& named) {
        if (named == slot) {
            named.reset();
        }
    };
    std::ranges::for_each(round.touches, forget_touch);
    std::ranges::for_each(round.ball_play.last_touches, forget_touch);
    std::ranges::for_each(round.ball_play.earlier_touches, forget_touch);
    std::ranges::for_each(round.players, forget, &Player::felled_by);
    forget(round.bout.hero);
    forget(round.bout.assist);
}

void apply(const TickRecord& record, Round& round, const Setup& setup) {
    for (const Slot slot : record.departures) {
        remove(round, slot);
    }
    for (const Arrival arrival : record.arrivals) {
        round.players[arrival.slot] = {.bot = arrival.bot};
        if (arrival.team && setup.has_teams()) {
            round.players[arrival.slot].team = *arrival.team;
            round.players[arrival.slot].chose_team = true;
        }
        setup.mode->admit(round, setup, arrival.slot);
    }
    if (setup.rules.teams && round.phase < Phase::Playing && !record.departures.empty()) {
        balance_teams(round, setup);
    }
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        round.players[slot].input = round.in_use(slot) ? record.inputs[slot] : Input{};
    }
}

void note_touches(Round& round, const Workspace& work) {
    for (Slot slot = 0; slot < round.touches.size(); ++slot) {
        if (const auto pusher = work.bumps.pusher(slot); pusher && pusher != round.ball()) {
            round.touches[slot] = {*pusher, round.played()};
        }
    }
}

void note_falls_and_checkpoints(Round& round, const Setup& setup, const Events& events) {
    for (const Event& event : events) {
        if (event.kind == EventKind::Fall) {
            Player& player = round.players[event.marble];
            const std::optional<Touch>& touch = round.touches[event.marble];
            player.fell_at = round.played();
            player.felled_by =
                touch && round.played() - touch->at <= blame_time ? std::optional{touch->by} : std::nullopt;
        } else if (event.kind == EventKind::Checkpoint && setup.mode->has_finish) {
            Vec& home = round.players[event.marble].home;
            home = resting_place(setup.map(), setup.tuning, tile_under(event.position)).value_or(home);
        }
    }
}

void play(Round& round, const Setup& setup, std::span<const Input> inputs, Workspace& work) {
    if (round.phase_age > round.bout.begins_at) {
        if (setup.rules.kick) {
            drive_kicks(round, setup);
        }
        drive_dashes(round);
        step(round.world, setup.map(), setup.tuning, inputs, work);
        note_touches(round, work);
        use_powers(round, setup, work.events);
        if (setup.rules.kick) {
            report_kicks(round, work.events);
        }
        if (setup.rules.hovering) {
            drive_hovering(round, setup, work.events);
        }
        note_falls_and_checkpoints(round, setup, work.events);
        if (setup.layout->course.gates_to_pass() > 0) {
            pass_gates(round, setup, work);
        }
        update_tile_timers(round, setup);
    }
    setup.mode->judge(round, setup, work.events);
}

void enter(Round& round, Phase phase) {
    round.ended_at = round.played();
    round.phase = phase;
    round.phase_age = {};
}

} // namespace

void advance(Round& round, const Setup& setup, const TickRecord& record, Workspace& work) {
    work.events.clear();
    round.tick = round.tick.next();
    if (count_down_pause(round.paused_for)) {
        return;
    }
    ++round.phase_age;
    apply(record, round, setup);

    switch (round.phase) {
    case Phase::Waiting:
    case Phase::Countdown:
        if (round.count_players() == 0) {
            enter(round, Phase::Waiting);
        } else if (setup.is_lobby() ||
                   (round.phase == Phase::Countdown && round.phase_age >= countdown_time)) {
            enter(round, Phase::Playing);
        } else if (round.phase == Phase::Waiting && round.phase_age >= waiting_time) {
            enter(round, Phase::Countdown);
        }
        break;
    case Phase::Playing:
        play(round, setup, record.inputs, work);
        if (time_left(round, setup) == Ticks{} || round.count_players() == 0) {
            enter(round, Phase::Results);
        }
        break;
    case Phase::Results:
        break;
    }
}

} // namespace marble::inline rules
