// Input delay: a client shows its own input a little late, so that less of its rivals' input has to be
// guessed.
#pragma once

#include "common/net/datagram.h"

#include <algorithm>

namespace marble::inline net {

/// Up to this measured ping, steering is as direct as it is offline. It is a round trip of 50 ms, and the
/// wait for a tick and a frame.
inline constexpr Time ping_without_delay = std::chrono::milliseconds{60};
inline constexpr Time max_chosen_delay = std::chrono::milliseconds{50};

/// Returns the delay that a client chooses, unless its player has chosen another.
constexpr Time input_delay_for(Time ping) {
    return std::clamp(ping - ping_without_delay, Time{}, max_chosen_delay);
}

} // namespace marble::inline net
