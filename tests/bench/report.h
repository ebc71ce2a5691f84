// The table that the benchmarks fill in. Each section has a file of its own.
#pragma once

#include <string>
#include <vector>

namespace marble {

struct Row {
    std::string what;
    std::string measured;
    /// What it was measured beside in the same run, and the ratio.
    std::string beside{};
    /// Empty for a figure that only explains the others.
    std::string target{};
    bool met = true;
};

using Rows = std::vector<Row>;

Rows measure_physics();
Rows measure_prediction();
Rows measure_frame();
Rows measure_idle_server();
Rows measure_server_beside_floor();
Rows measure_full_core();
Rows measure_core_without_sockets();
Rows measure_flood();
Rows measure_largest_level();
Rows measure_memory();

} // namespace marble
