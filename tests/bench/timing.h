// Measures CPU time, which a shared machine disturbs less than it does the clock.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <vector>

namespace marble {

using Seconds = std::chrono::duration<double>;

/// What one call of each job takes. They take turns many times over, and each gets its median, so that a
/// noisy neighbour hits them all alike.
std::vector<Seconds> time_side_by_side(const std::vector<std::function<void()>>& jobs);

// In user and kernel mode together.
Seconds cpu_of_this_thread();
/// Of all its threads.
Seconds cpu_of_process(pid_t process);

} // namespace marble
