// How the state of a round is serialized. The ranges keep whatever is read safe to step.
#pragma once

#include "common/net/archive.h"
#include "common/net/delta.h"
#include "common/net/state_limits.h"

namespace marble {

inline constexpr Slot last_slot = max_players - 1;

template <typename Archive>
void serialize(Archive& archive, Fixed& value) {
    archive(value.units);
}

template <typename Archive>
void serialize(Archive& archive, Ratio& value) {
    archive(in_range(value.parts, 0, fixed_scale));
}

template <typename Archive>
void serialize(Archive& archive, Tick& tick) {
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

template <typename Archive>
void serialize_ticks(Archive& archive, std::optional<Ticks>& ticks, Ticks low, Ticks high) {
    bool present = ticks.has_value();
    archive(present);
    if (present) {
        serialize_ticks(archive, ticks ? *ticks : ticks.emplace(), low, high);
    }
}

template <typename Archive>
void serialize_vec(Archive& archive, Vec& vector, Fixed low, Fixed high) {
    archive(in_range(vector.x, low, high), in_range(vector.y, low, high));
}

template <typename Archive>
void serialize(Archive& archive, Tuning& tuning) {
    archive(in_range(tuning.marble_radius, min_marble_radius, max_marble_radius),
            in_range(tuning.gem_radius, {}, max_gem_radius), in_range(tuning.thrust, {}, 1_px),
            in_range(tuning.arrow_push, {}, 1_px), tuning.speed_kept_on_floor, tuning.speed_kept_on_rough,
            tuning.speed_kept_on_smooth, in_range(tuning.top_speed, 1_px, max_top_speed), tuning.wall_bounce,
            tuning.marble_bounce, in_range(tuning.slide_speed, {}, 1_px));
}

template <typename Archive>
void serialize(Archive& archive, Input& input) {
    archive(input.x, input.y, input.button);
}

template <typename Archive>
void serialize_seldom_changing(Archive& archive, std::uint8_t& mass, Player& player) {
    archive(in_range(mass, 1, 255), player.bot, in_range(player.score, -max_score, max_score));
    serialize_vec(archive, player.home, lowest_coordinate, highest_coordinate);
    serialize_ticks(archive, player.finish_time, {}, longest_phase);
}

template <typename Archive>
void serialize_slot(Archive& archive, Marble& marble, Player& player) {
    archive(in_range(marble.state, MarbleState::Absent, MarbleState::Finished));
    if (marble.state == MarbleState::Absent) {
        return;
    }
    serialize_vec(archive, marble.position, lowest_coordinate, highest_coordinate);
    serialize_vec(archive, marble.velocity, -max_speed, max_speed);
    archive(marble.ghost, player.input);
    serialize_ticks(archive, player.falling_for, {}, respawn_time);
    serialize_seldom_changing(archive, marble.mass, player);
}

template <typename Archive>
void serialize(Archive& archive, Round& round) {
    archive(round.tick, in_range(round.phase, Phase::Waiting, Phase::Results));
    serialize_ticks(archive, round.phase_age, {}, longest_phase);
    archive(bounded(round.world.tile_stages, max_changing_tiles));

    std::size_t slots = round.players.size();
    archive(in_range(slots, 1, max_players));
    if constexpr (Archive::reads) {
        round.players.resize(std::min(slots, max_players));
        round.world.marbles.resize(round.players.size());
    }
    for (std::size_t slot = 0; slot < round.players.size(); ++slot) {
        serialize_slot(archive, round.world.marbles[slot], round.players[slot]);
    }
}

template <typename Archive>
void serialize(Archive& archive, TileChange& change) {
    archive(change.index, change.stage);
}

template <typename Archive>
void serialize(Archive& archive, SlotChange& change) {
    archive(change.slot);
    serialize_seldom_changing(archive, change.mass, change.player);
}

template <typename Archive>
void serialize(Archive& archive, PhaseChange& change) {
    archive(in_range(change.phase, Phase::Waiting, Phase::Results));
    serialize_ticks(archive, change.age, {}, longest_phase);
}

template <typename Archive>
void serialize(Archive& archive, RoundDelta& delta) {
    constexpr std::size_t max_motion_bytes = 64 * max_players;
    serialize_ticks(archive, delta.age, Ticks{1}, max_delta_age);
    archive(delta.phase, bounded(delta.tiles, max_changing_tiles), bounded(delta.slots, max_players),
            bounded(delta.motion, max_motion_bytes));
}

} // namespace marble
