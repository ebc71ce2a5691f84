// A round, told as its difference from an earlier one that the client already has.
//
// Both sides work out where each marble would have rolled since then, and only the amount by which that is
// wrong is sent. The result is exact.
#pragma once

#include "common/base/bytes.h"
#include "common/rules/round.h"

#include <optional>

namespace marble {

inline constexpr Ticks max_delta_age{255};

struct RoundDelta {
    /// How much older the baseline is.
    Ticks age{};
    /// Packed bits: the fields that differ, and then the input and the motion of each marble.
    Bytes changes;
};

/// The fields of a whole round, as their difference from those of a blank one: most slots are empty.
Bytes pack_fields(const Round& round);
/// `round` must be blank, and of the right size.
[[nodiscard]] bool unpack_fields(ByteView bytes, Round& round);

/// It keeps its working memory, so that only its first deltas allocate.
class DeltaMaker {
public:
    /// Both rounds must belong to `setup`.
    void make(const Round& baseline, const Round& round, const Setup& setup, RoundDelta& delta);

private:
    Round copy_;
    std::vector<std::int32_t> old_fields_;
    std::vector<std::int32_t> new_fields_;
};

/// Nothing if the delta does not fit the baseline, or leads to a state that is not safe to step.
std::optional<Round> apply_delta(const Round& baseline, const RoundDelta& delta, const Setup& setup);

} // namespace marble
