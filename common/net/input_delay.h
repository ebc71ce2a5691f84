// Input delay: a client shows its own input a little late, so that less of its rivals' input has to be
// guessed.
#pragma once

#include "common/net/datagram.h"

#include <algorithm>

namespace marble::inline net {

/// Up to this ping the guesses are good enough, and steering is as direct as it is offline.
inline constexpr Time ping_without_delay = std::chrono::milliseconds{50};
inline constexpr Time max_chosen_delay = std::chrono::milliseconds{50};

/// Returns the delay that a client chooses, unless its player has chosen another.
constexpr Time input_delay_for(Time ping) {
    return std::clamp(ping - ping_without_delay, Time{}, max_chosen_delay);
}

} // namespace marble::inline net
