// The state of a round that seldom changes, as a row of numbers. The checksum, whole snapshots and deltas all
// work from this row, so new state is listed once, in state_fields.cpp.
//
// Replays of every age hold this row too. So new state goes at its very end, as a part of `OptionalState`
// that older rounds lack, and state that is no longer used keeps its place.
//
// Not in it: the tick; what changes all the time, which is positions, velocities and input; and the touches.
#pragma once

#include "common/rules/round.h"

#include <cstdint>
#include <span>
#include <vector>

namespace marble::inline rules {

// Within these bounds, a round from the network is safe to step. They allow for the largest map and a fall
// off it.
inline constexpr Fixed lowest_coordinate = tile_size * -32;
inline constexpr Fixed highest_coordinate = tile_size * (max_map_side + 32);
inline constexpr Ticks longest_phase = max_time_limit + max_overtime;

/// Returns the row. Its length depends only on the number of slots and of changing tiles, and on the round's
/// `optional_state`. No number is further than 2^28 from zero.
std::vector<std::int32_t> fields_of(const Round& round);
/// Appends the same row to `row`, for callers who keep its memory.
void append_fields(const Round& round, std::vector<std::int32_t>& row);
/// Returns `sum` with each number of the row hashed into it in turn.
std::uint64_t digest_fields(const Round& round, std::uint64_t sum);

/// Sets the round from a row. It returns false if the row has another length or a number out of its range.
/// The round is then of no use.
[[nodiscard]] bool set_fields(Round& round, std::span<const std::int32_t> fields);

} // namespace marble::inline rules
