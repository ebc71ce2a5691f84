// marble-soak [HOURS [SEED]]
#include "tests/soak/soak.h"

#include <fmt/core.h>

#include <cstdlib>

int main(int argc, char** argv) {
    const long hours = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 24;
    if (hours < 1 || hours > 1000 || argc > 3) {
        fmt::print(stderr, "Usage: ./run soak [HOURS [SEED]], with 1 to 1000 hours\n");
        return 2;
    }
    fmt::print(stderr, "playing {} h of virtual time\n", hours);
    marble::test::SoakReport report =
        marble::test::soak(std::chrono::hours{hours}, argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1);
    for (const auto& [what, count] : report.counts) {
        fmt::print("{:>10}  {}\n", count, what);
    }
    fmt::print("The heap's mean size, by eighths, in kB:");
    for (const std::int64_t bytes : report.heap_bytes) {
        fmt::print(" {}", bytes / 1000);
    }
    // It goes up and down with the level and the number of people, which takes hours to even out.
    const std::vector<std::int64_t>& heap = report.heap_bytes;
    if (hours >= 16 && (heap[6] + heap[7]) * 10 > (heap[1] + heap[2]) * 11) {
        report.faults.emplace_back("the heap has grown");
    }
    fmt::print("\n{} faults\n", report.faults.size());
    for (const std::string& fault : report.faults) {
        fmt::print("{}\n", fault);
    }
    return report.faults.empty() ? 0 : 1;
}
