// Measures CPU time, which a shared machine disturbs less than it does the clock.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <vector>

namespace marble::test {

using Seconds = std::chrono::duration<double>;

/// Returns what one call of each job takes. They take turns many times over, and each gets its median, so
/// that a noisy neighbour hits them all alike.
std::vector<Seconds> time_side_by_side(const std::vector<std::function<void()>>& jobs);

// These times are of user and kernel mode together.
Seconds cpu_of_this_thread();
/// Returns the time of all threads of a process.
Seconds cpu_of_process(pid_t process);

} // namespace marble::test
