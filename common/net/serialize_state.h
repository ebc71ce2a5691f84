// How the state of a round is serialized. The ranges keep whatever is read safe to step.
#pragma once

#include "common/net/archive.h"
#include "common/net/messages.h"
#include "common/rules/state_fields.h"

namespace marble::inline net {

inline constexpr Slot last_slot = max_players - 1;

void serialize(auto& archive, Fixed& value) {
    archive(value.units);
}

void serialize(auto& archive, Tick& tick) {
    archive(tick.count);
}

template <typename Archive>
void serialize_ticks(Archive& archive, Ticks& ticks, Ticks low, Ticks high) {
    std::int32_t count = ticks.count();
    archive(in_range(count, low.count(), high.count()));
    if constexpr (Archive::reads) {
        ticks = Ticks{count};
    }
}

void serialize_ticks(auto& archive, std::optional<Ticks>& ticks, Ticks low, Ticks high) {
    bool present = ticks.has_value();
    archive(present);
    if (present) {
        serialize_ticks(archive, ticks ? *ticks : ticks.emplace(), low, high);
    }
}

void serialize_vec(auto& archive, Vec& vector, Fixed low, Fixed high) {
    archive(in_range(vector.x, low, high), in_range(vector.y, low, high));
}

void serialize(auto& archive, Tuning& tuning) {
    for (const TuningParam& param : tuning_params) {
        archive(in_range(param.in(tuning), param.low.units, param.high.units));
    }
}

template <typename Archive>
void serialize(Archive& archive, Rules& rules) {
    for (const RuleOption& option : rule_options()) {
        std::int32_t value = option.get(rules);
        archive(in_range(value, 0, option.high));
        if constexpr (Archive::reads) {
            option.set(rules, value);
        }
    }
}

void serialize(auto& archive, OptionalState& parts) {
    archive(parts.countback, parts.race_gems, parts.ball_play, parts.hovering, parts.objects);
}

void serialize(auto& archive, Input& input) {
    archive(input.x, input.y, input.button);
}

template <typename Archive>
void serialize(Archive& archive, Round& round) {
    std::size_t slots = round.players.size();
    std::size_t tiles = round.world.tile_stages.size();
    Bytes fields = Archive::reads ? Bytes{} : pack_fields(round);
    archive(in_range(slots, 1, max_players), in_range(tiles, 0, max_changing_tiles), round.optional_state,
            bounded(fields, max_snapshot_size));
    if constexpr (Archive::reads) {
        round = Round{std::clamp<std::size_t>(slots, 1, max_players), std::min(tiles, max_changing_tiles),
                      round.optional_state};
        archive.require(unpack_fields(fields, round));
    }
    archive(round.tick);
    for (Slot slot = 0; slot < round.world.marbles.size(); ++slot) {
        if (round.in_use(slot)) {
            Marble& marble = round.world.marbles[slot];
            serialize_vec(archive, marble.position, lowest_coordinate, highest_coordinate);
            serialize_vec(archive, marble.velocity, -max_speed, max_speed);
        }
        if (round.in_use(slot) && slot != round.ball()) {
            archive(round.players[slot].input);
        }
    }
}

void serialize(auto& archive, RoundDelta& delta) {
    serialize_ticks(archive, delta.age, Ticks{1}, max_delta_age);
    archive(bounded(delta.changes, max_snapshot_size));
}

} // namespace marble::inline net
