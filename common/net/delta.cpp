#include "common/net/delta.h"

#include "common/net/input_packing.h"
#include "common/net/state_limits.h"
#include "common/sim/step.h"

#include <algorithm>
#include <bit>

namespace marble {
namespace {

int bits_in(std::int32_t value) {
    return 32 - std::countl_zero(static_cast<std::uint32_t>(std::abs(value)));
}

SlotChange seldom_changing(const Round& round, Slot slot) {
    SlotChange parts{slot, round.world.marbles[slot].mass, round.players[slot]};
    parts.player.input = {};
    parts.player.falling_for = {};
    return parts;
}

/// Where a marble gets to if it meets nothing, while its input goes evenly from `first` to `last`.
Marble rolled_on(Marble marble, Input first, Input last, Ticks age, const Setup& setup) {
    const int ticks = age.count();
    for (int tick = 1; tick <= ticks; ++tick) {
        const Input input = steering(first.x + (last.x - first.x) * tick / ticks,
                                     first.y + (last.y - first.y) * tick / ticks);
        accelerate(marble, input, setup.map().tile(tile_under(marble.position)), setup.tuning);
        marble.position += marble.velocity;
    }
    return marble;
}

template <typename Coder>
void code_vec(Coder& coder, Vec& value, Vec expected, int usual_bits) {
    Vec miss = Coder::reads ? Vec{} : value - expected;
    coder.number(miss.x.units, usual_bits);
    coder.number(miss.y.units, usual_bits);
    value = expected + miss;
}

/// The state, and the timer that goes with a fall.
template <typename Coder>
void code_state(Coder& coder, Marble& marble, Player& player, const Marble& before, Ticks expected_fall) {
    bool changed =
        marble.state != before.state || marble.ghost != before.ghost || player.falling_for != expected_fall;
    coder.flag(changed);
    auto state = static_cast<std::int32_t>(marble.state);
    std::int32_t falling_for = player.falling_for.count();
    if (changed) {
        coder.number(state, 2);
        coder.flag(marble.ghost);
        coder.number(falling_for, 4);
    }
    marble.state = static_cast<MarbleState>(state & 3);
    player.falling_for = changed ? Ticks{falling_for} : expected_fall;
}

bool is_within(Vec vector, Fixed low, Fixed high) {
    return std::min(vector.x, vector.y) >= low && std::max(vector.x, vector.y) <= high;
}

/// Writes the motion of a slot of `round`, or reads it into a `round` that starts as the baseline. False if
/// what was read is out of range.
template <typename Coder>
bool code_motion(Coder& coder, Round& round, Slot slot, const Round& baseline, Ticks age,
                 const Setup& setup) {
    Marble& marble = round.world.marbles[slot];
    Player& player = round.players[slot];
    const Marble& before = baseline.world.marbles[slot];
    const Player& player_before = baseline.players[slot];
    const bool moving = baseline.phase == Phase::Playing;

    const bool falls_on = moving && before.state == MarbleState::Falling;
    code_state(coder, marble, player, before, player_before.falling_for + (falls_on ? age : Ticks{}));
    if (marble.state == MarbleState::Absent) {
        marble = {};
        player = {};
        return true;
    }
    code_input(coder, player.input, player_before.input, 6);

    const Marble expected =
        moving ? rolled_on(before, player_before.input, player.input, age, setup) : before;
    bool as_expected = marble.position == expected.position && marble.velocity == expected.velocity;
    coder.flag(as_expected);
    if (as_expected) {
        marble.position = expected.position;
        marble.velocity = expected.velocity;
    } else {
        // A velocity that is off was most likely off by half as much on average, and the position with it.
        const int age_bits = bits_in(age.count());
        code_vec(coder, marble.velocity, expected.velocity, age_bits + 8);
        if (!is_within(marble.velocity, -max_speed, max_speed)) {
            return false;
        }
        const Vec miss = marble.velocity - expected.velocity;
        const int miss_bits = bits_in(std::max(abs(miss.x), abs(miss.y)).units);
        code_vec(coder, marble.position, expected.position + miss * age.count() / 2,
                 std::max(miss_bits, 10) + age_bits - 3);
    }
    return is_within(marble.position, lowest_coordinate, highest_coordinate) &&
           player.falling_for >= Ticks{} && player.falling_for <= respawn_time;
}

} // namespace

RoundDelta make_delta(const Round& baseline, const Round& round, const Setup& setup) {
    RoundDelta delta;
    delta.age = round.tick - baseline.tick;
    if (round.phase != baseline.phase || round.phase_age != baseline.phase_age + delta.age) {
        delta.phase = {round.phase, round.phase_age};
    }
    const std::vector<std::uint8_t>& stages = round.world.tile_stages;
    for (std::uint16_t index = 0; index < stages.size(); ++index) {
        if (stages[index] != baseline.world.tile_stages[index]) {
            delta.tiles.push_back({index, stages[index]});
        }
    }
    BitWriter writer;
    Round coded = round;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.in_use(slot) && seldom_changing(round, slot) != seldom_changing(baseline, slot)) {
            delta.slots.push_back(seldom_changing(round, slot));
        }
        code_motion(writer, coded, slot, baseline, delta.age, setup);
    }
    delta.motion = writer.bytes();
    return delta;
}

std::optional<Round> apply_delta(const Round& baseline, const RoundDelta& delta, const Setup& setup) {
    Round round = baseline;
    round.tick = baseline.tick + delta.age;
    round.phase = delta.phase ? delta.phase->phase : baseline.phase;
    round.phase_age =
        delta.phase ? delta.phase->age : std::min(baseline.phase_age + delta.age, longest_phase);
    for (const auto [index, stage] : delta.tiles) {
        if (index >= round.world.tile_stages.size()) {
            return std::nullopt;
        }
        round.world.tile_stages[index] = stage;
    }
    for (const SlotChange& change : delta.slots) {
        if (change.slot >= round.players.size()) {
            return std::nullopt;
        }
        round.world.marbles[change.slot].mass = change.mass;
        round.players[change.slot] = change.player;
    }
    BitReader reader{delta.motion};
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (!code_motion(reader, round, slot, baseline, delta.age, setup)) {
            return std::nullopt;
        }
    }
    return reader.read_whole() ? std::optional{std::move(round)} : std::nullopt;
}

} // namespace marble
