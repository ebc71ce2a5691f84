#include "common/net/delta_compression.h"

#include "common/net/input_packing.h"
#include "common/rules/abilities.h"
#include "common/rules/state_fields.h"
#include "common/sim/fields.h"
#include "common/sim/step.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace marble::inline net {
namespace {

int bits_in(std::int32_t value) {
    return 32 - std::countl_zero(static_cast<std::uint32_t>(std::abs(value)));
}

/// Moves the clock on, as if nothing had happened.
void let_age(Round& round, Ticks age) {
    if (round.optional_state.objects && round.in_motion()) {
        round.world.clock = std::min(round.world.clock + age, longest_phase);
    }
    round.tick = round.tick + age;
    round.phase_age = std::min(round.phase_age + age, longest_phase);
}

constexpr int usual_gap_bits = 4;
constexpr int usual_change_bits = 4;

/// Writes, for each field that differs, how many come before it that do not, and by how much it differs.
void write_fields(BitWriter& writer, std::span<const std::int32_t> old_fields,
                  std::span<const std::int32_t> new_fields) {
    std::int32_t gap = 0;
    for (std::size_t field = 0; field < new_fields.size(); ++field, ++gap) {
        if (new_fields[field] != old_fields[field]) {
            writer.flag(true);
            writer.number(std::exchange(gap, -1), usual_gap_bits);
            writer.number(new_fields[field] - old_fields[field], usual_change_bits);
        }
    }
    writer.flag(false);
}

bool read_fields(BitReader& reader, Round& round) {
    std::vector<std::int32_t> fields = fields_of(round);
    bool more = false;
    std::size_t field = 0;
    for (reader.flag(more); more; reader.flag(more)) {
        std::int32_t gap = 0;
        std::int32_t change = 0;
        reader.number(gap, usual_gap_bits);
        reader.number(change, usual_change_bits);
        if (gap < 0 || static_cast<std::size_t>(gap) >= fields.size() - field) {
            return false;
        }
        field += static_cast<std::size_t>(gap);
        fields[field++] += change;
    }
    return set_fields(round, fields);
}

/// Extrapolates where a marble gets to if it meets nothing, while its input goes evenly from `first` to
/// `last`. `dash_begins` counts from the baseline, and may be negative.
Marble rolled_on(Marble marble, Input first, Input last, Ticks age, Ticks dash_begins, Ticks clock,
                 const Setup& setup) {
    const int ticks = age.count();
    for (int tick = 1; tick <= ticks; ++tick) {
        const Input input = steering(first.x + (last.x - first.x) * tick / ticks,
                                     first.y + (last.y - first.y) * tick / ticks);
        if (Ticks{tick} >= dash_begins && Ticks{tick} < dash_begins + dash_time) {
            marble.velocity += with_length(as_vec({input.x, input.y}), dash_thrust);
        }
        if (setup.map().has_objects()) {
            marble.velocity +=
                field_push(setup.map().objects(), marble.position, marble.air > 0, clock + Ticks{tick - 1});
        }
        accelerate(marble, input, setup.map().surface(marble.position), setup.tuning);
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

bool is_within(Vec vector, Fixed low, Fixed high) {
    return std::min(vector.x, vector.y) >= low && std::max(vector.x, vector.y) <= high;
}

/// Writes the motion of a marble of `round`, or reads it into a `round` that has its new fields and its old
/// motion. False if what was read is out of range.
template <typename Coder>
bool code_motion(Coder& coder, Round& round, Slot slot, const Round& baseline, Ticks age,
                 const Setup& setup) {
    Marble& marble = round.world.marbles[slot];
    const Marble& before = baseline.world.marbles[slot];
    Player nobody;
    Player& player = slot == round.ball() ? nobody : round.players[slot];
    if (!round.in_use(slot)) {
        marble.position = marble.velocity = {};
        player.input = {};
        return true;
    }
    const Input input_before = slot == round.ball() ? Input{} : baseline.players[slot].input;
    code_input(coder, player.input, input_before, 6);

    const bool moving = baseline.in_motion() && is_in_play(before.state);
    const Ticks dash_begins = player.dashed_at.value_or(-dash_time) - baseline.played();
    const Marble expected =
        moving ? rolled_on(before, input_before, player.input, age, dash_begins, baseline.world.clock, setup)
               : before;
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
    return is_within(marble.position, lowest_coordinate, highest_coordinate);
}

} // namespace

Bytes pack_fields(const Round& round) {
    Bytes bytes;
    BitWriter writer{bytes};
    write_fields(writer,
                 fields_of(Round{round.players.size(), round.world.tile_stages.size(), round.optional_state}),
                 fields_of(round));
    return bytes;
}

bool unpack_fields(ByteView bytes, Round& round) {
    BitReader reader{bytes};
    return read_fields(reader, round) && reader.read_whole();
}

void DeltaEncoder::make(const Round& baseline, const Round& round, const Setup& setup, RoundDelta& delta) {
    delta.age = round.tick - baseline.tick;
    delta.changes.clear();
    BitWriter writer{delta.changes};

    copy_ = baseline;
    let_age(copy_, delta.age);
    old_fields_.clear();
    append_fields(copy_, old_fields_);
    new_fields_.clear();
    append_fields(round, new_fields_);
    write_fields(writer, old_fields_, new_fields_);

    copy_ = round;
    for (Slot slot = 0; slot < round.world.marbles.size(); ++slot) {
        code_motion(writer, copy_, slot, baseline, delta.age, setup);
    }
}

std::optional<Round> apply_delta(const Round& baseline, const RoundDelta& delta, const Setup& setup) {
    Round round = baseline;
    let_age(round, delta.age);
    BitReader reader{delta.changes};
    if (!read_fields(reader, round)) {
        return std::nullopt;
    }
    for (Slot slot = 0; slot < round.world.marbles.size(); ++slot) {
        if (!code_motion(reader, round, slot, baseline, delta.age, setup)) {
            return std::nullopt;
        }
    }
    return reader.read_whole() ? std::optional{std::move(round)} : std::nullopt;
}

} // namespace marble::inline net
