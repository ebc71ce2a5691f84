// The least that any server could do for the same traffic: a loop at 100 Hz that receives and decrypts, and
// encrypts and sends. It uses none of the game's code.
#pragma once

#include "tests/bench/timing.h"

#include <cstddef>

namespace marble::test {

/// The rates and sizes are those of one client.
struct Load {
    std::size_t clients = 0;
    double received_per_second = 0;
    std::size_t received_size = 0;
    double sent_per_second = 0;
    std::size_t sent_size = 0;
};

/// Returns the CPU time that the loop takes for each client and second, on the server's core.
Seconds measure_io_baseline(const Load& load, std::chrono::seconds time);

} // namespace marble::test
