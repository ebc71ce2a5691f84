// The real clocks, for the code that drives the cores.
#pragma once

#include "common/net/datagram.h"

#include <chrono>

namespace marble::inline transport {

/// Returns monotonic time, which setting the system's date does not affect.
inline Time real_time() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Returns the wall-clock time, which may jump.
inline std::chrono::sys_seconds wall_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

} // namespace marble::inline transport
