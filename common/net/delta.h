// A round, told as its difference from an earlier one that the client already has.
//
// Both sides work out where each marble would have rolled since then, and only the amount by which that is
// wrong is sent. The result is exact.
#pragma once

#include "common/base/bytes.h"
#include "common/rules/round.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace marble {

inline constexpr Ticks max_delta_age{255};

struct TileChange {
    std::uint16_t index = 0;
    std::uint8_t stage = 0;
};

/// The parts of a slot that seldom change, sent whole when one of them does.
struct SlotChange {
    Slot slot = 0;
    std::uint8_t mass = Marble::normal_mass;
    /// Without `input` and `falling_for`, which go with the motion.
    Player player;

    friend bool operator==(const SlotChange&, const SlotChange&) = default;
};

struct PhaseChange {
    Phase phase = Phase::Waiting;
    Ticks age{};
};

struct RoundDelta {
    /// How much older the baseline is.
    Ticks age{};
    std::optional<PhaseChange> phase;
    std::vector<TileChange> tiles;
    std::vector<SlotChange> slots;
    Bytes motion;
};

/// Both rounds must belong to `setup`.
RoundDelta make_delta(const Round& baseline, const Round& round, const Setup& setup);

/// Nothing if the delta does not fit the baseline, or leads to a state that is not safe to step.
std::optional<Round> apply_delta(const Round& baseline, const RoundDelta& delta, const Setup& setup);

} // namespace marble
