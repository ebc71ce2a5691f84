// Flattens a round into a row of numbers, in the two ways in which a replay holds one: as a keyframe and as a
// fallback frame.
#pragma once

#include "common/base/bytes.h"
#include "common/rules/round.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace marble::inline replay {

using FlatState = std::vector<std::int32_t>;

/// Returns all of the round but its tick, so that play can go on from there.
FlatState keyframe_of(const Round& round);
/// Writes only what there is to see: positions are in half px, and velocities, input and touches are left
/// out.
void take_frame(const Round& round, FlatState& row);

// These two return nothing if the row does not fit the setup, or is not safe to step and to draw.
std::optional<Round> round_from_keyframe(std::span<const std::int32_t> row, const Setup& setup);
/// A frame of other rules may have fewer fields, which are then blank, or more, which are passed over.
std::optional<Round> round_from_frame(std::span<const std::int32_t> row, const Setup& setup);

/// Returns a quick digest of what changes in every tick.
std::uint16_t tick_check(const Round& round);

/// Appends only the numbers that differ from `before`, which may be empty.
void pack_row(const FlatState& row, const FlatState& before, Bytes& bytes);
/// Turns `row` from the one before into the one that was packed.
[[nodiscard]] bool unpack_row(ByteView bytes, FlatState& row);

} // namespace marble::inline replay
