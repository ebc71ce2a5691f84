// Delta compression: a round is sent as its difference from a baseline, an earlier snapshot that the client
// has acknowledged.
//
// Both sides extrapolate where each marble would have rolled since then, and only the error of that is sent.
// The result is exact.
#pragma once

#include "common/base/bytes.h"
#include "common/rules/round.h"

#include <optional>

namespace marble::inline net {

inline constexpr Ticks max_delta_age{255};

struct RoundDelta {
    /// The age is how much older the baseline is.
    Ticks age{};
    /// The changes are packed bits: the fields that differ, and then the input and the motion of each marble.
    Bytes changes;
};

/// Packs the fields of a whole round as their difference from those of a blank one, since most slots are
/// empty.
Bytes pack_fields(const Round& round);
/// Reverses `pack_fields` into a blank `round` of the right size. It returns false if the bytes are invalid.
[[nodiscard]] bool unpack_fields(ByteView bytes, Round& round);

/// An encoder keeps its working memory, so that only its first deltas allocate.
class DeltaEncoder {
public:
    /// Writes into `delta` how `round` differs from `baseline`. Both must belong to `setup`.
    void make(const Round& baseline, const Round& round, const Setup& setup, RoundDelta& delta);

private:
    Round copy_;
    std::vector<std::int32_t> old_fields_;
    std::vector<std::int32_t> new_fields_;
};

/// Returns the round that the delta describes, or nothing if it does not fit the baseline or leads to a state
/// that is not safe to step.
std::optional<Round> apply_delta(const Round& baseline, const RoundDelta& delta, const Setup& setup);

} // namespace marble::inline net
