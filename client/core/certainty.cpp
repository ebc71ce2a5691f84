#include "client/core/certainty.h"

#include <algorithm>

namespace marble::client {
namespace {

/// A bump is shown if its speed is at least this for each guessed tick. A wrong guess can turn a graze into a
/// miss, but not a hard hit.
constexpr Fixed least_speed_per_guess = 0.12_px;
/// So few ticks of wrong input move a marble by less than a pixel.
constexpr Ticks harmless_guess{2};
// A rival can change an outcome from this far away, and from further for each guessed tick.
constexpr Fixed contact_reach = 32_px;
constexpr Fixed reach_per_guess = 5_px;
/// The gems that a fall spills lie about this near to it.
constexpr Fixed spill_reach = 128_px;

} // namespace

bool Certainty::is_safe_to_show(const TimedEvent& timed) const {
    const Event& event = timed.event;
    if (is_pick_up(event.kind) || ends_rolling(event.kind)) {
        return guessed(event.marble, timed.tick) <= harmless_guess && guessed_nearby(timed) <= harmless_guess;
    }
    if (!is_bump(event.kind)) {
        return true;
    }
    const Slot other = event.kind == EventKind::MarbleBump ? event.other : event.marble;
    const Ticks guesses = std::max(event.marble, other) == predicted.ball()
                              ? guessed_nearby(timed)
                              : std::max(guessed(event.marble, timed.tick), guessed(other, timed.tick));
    return event.speed >= least_speed_per_guess * guesses.count();
}

Ticks Certainty::guessed(Slot slot, Tick tick) const {
    if (slot == predicted.ball() || std::ranges::count(own_slots, slot) > 0) {
        return {};
    }
    return std::max(tick - rivals.known_until(slot), Ticks{});
}

Ticks Certainty::guessed_nearby(const TimedEvent& timed) const {
    Ticks most{};
    for (Slot slot = 0; slot < predicted.players.size(); ++slot) {
        const Ticks guesses = is_steered(predicted, slot) ? guessed(slot, timed.tick) : Ticks{};
        if (guesses > most && squared(predicted.world.marbles[slot].position - timed.event.position) <
                                  squared(contact_reach + reach_per_guess * guesses.count())) {
            most = guesses;
        }
    }
    return most;
}

void hide_outcome(const Event& event, const Round& confirmed, const Map& map, Round& round) {
    if (!is_pick_up(event.kind) && !ends_rolling(event.kind)) {
        return;
    }
    World& world = round.world;
    if (ends_rolling(event.kind)) {
        world.marbles[event.marble].state = MarbleState::Rolling;
    } else if (const Cell& cell = map.cell(tile_under(event.position)); cell.changes) {
        world.tile_stages[cell.stage_index] = confirmed.world.tile_stages[cell.stage_index];
    }
    if (event.kind == EventKind::PowerUp) {
        round.players[event.marble].power = confirmed.players[event.marble].power;
        round.players[event.marble].power_ends_at = confirmed.players[event.marble].power_ends_at;
    }
    for (std::size_t gem = 0; gem < world.loose_gems.size(); ++gem) {
        const std::optional<Vec>& before = confirmed.world.loose_gems[gem];
        const bool was_spilled = event.kind == EventKind::Fall && !before && world.loose_gems[gem] &&
                                 squared(*world.loose_gems[gem] - event.position) < squared(spill_reach);
        if (was_spilled || (event.kind == EventKind::Gem && before == event.position)) {
            world.loose_gems[gem] = before;
        }
    }
}

} // namespace marble::client
