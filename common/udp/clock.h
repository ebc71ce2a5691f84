// The real time, for the shells that drive the cores.
#pragma once

#include "common/net/datagram.h"

#include <chrono>

namespace marble {

/// Monotonic: setting the system's date does not affect it.
inline Time real_time() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

/// By the system's calendar, which may jump.
inline std::chrono::sys_seconds today() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

} // namespace marble
