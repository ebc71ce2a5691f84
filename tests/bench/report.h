// The table that the benchmarks fill in. Each section has a file of its own.
#pragma once

#include <string>
#include <vector>

namespace marble::test {

struct Row {
    std::string what;
    std::string measured;
    /// What the figure was measured beside in the same run, and the ratio.
    std::string beside{};
    /// A figure that only explains the others has no target.
    std::string target{};
    bool met = true;
};

using Rows = std::vector<Row>;

Rows measure_physics();
Rows measure_objects();
Rows measure_prediction();
Rows measure_frame();
Rows measure_frame_of_16();
Rows measure_webrtc_players();
Rows measure_idle_server();
Rows measure_server_beside_baseline();
Rows measure_full_core();
Rows measure_shedding();
Rows measure_core_without_sockets();
Rows measure_flood();
Rows measure_largest_level();
Rows measure_memory();

} // namespace marble::test
