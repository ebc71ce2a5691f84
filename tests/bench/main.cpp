// Prints the table of docs/performance.md. Arguments pick sections by name.
#include "tests/bench/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <string_view>

namespace marble::test {
namespace {

struct Section {
    std::string_view name;
    Rows (*measure)();
};

constexpr std::array sections{
    Section{"physics", measure_physics},       Section{"prediction", measure_prediction},
    Section{"idle", measure_idle_server},      Section{"server", measure_server_beside_baseline},
    Section{"core", measure_full_core},        Section{"virtual", measure_core_without_sockets},
    Section{"largest", measure_largest_level}, Section{"flood", measure_flood},
    Section{"memory", measure_memory},         Section{"frame", measure_frame},
    Section{"shedding", measure_shedding},     Section{"frame16", measure_frame_of_16},
    Section{"webrtc", measure_webrtc_players}, Section{"objects", measure_objects},
};

void print(const Rows& rows) {
    fmt::print("| What | Measured | Beside | Target | |\n|---|---|---|---|---|\n");
    for (const Row& row : rows) {
        const char* verdict = row.met ? "met" : "**missed**";
        fmt::print("| {} | {} | {} | {} | {} |\n", row.what, row.measured, row.beside, row.target,
                   row.target.empty() ? "" : verdict);
    }
}

int run(const std::vector<std::string_view>& wanted) {
    for (const std::string_view name : wanted) {
        if (std::ranges::count(sections, name, &Section::name) == 0) {
            fmt::print(stderr, "Usage: ./run bench [SECTION...]\nThe sections are:");
            std::ranges::for_each(sections, [](const Section& one) { fmt::print(stderr, " {}", one.name); });
            fmt::print(stderr, "\n");
            return name == "--help" ? 0 : 2;
        }
    }
    Rows rows;
    for (const Section& section : sections) {
        if (wanted.empty() || std::ranges::count(wanted, section.name) > 0) {
            fmt::print(stderr, "measuring: {}\n", section.name);
            std::ranges::move(section.measure(), std::back_inserter(rows));
        }
    }
    print(rows);
    return 0;
}

} // namespace
} // namespace marble::test

int main(int argc, char** argv) {
    try {
        return marble::test::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        fmt::print(stderr, "marble-bench: {}\n", error.what());
        return 1;
    }
}
