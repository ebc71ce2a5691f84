#include "tests/bench/timing.h"

#include <benchmark/benchmark.h>

#include <array>
#include <ctime>
#include <string>

namespace marble::test {
namespace {

class Medians : public benchmark::BenchmarkReporter {
public:
    explicit Medians(std::size_t jobs) : times(jobs) {}

    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                times.at(std::stoul(run.run_name.function_name)) = Seconds{run.GetAdjustedCPUTime()};
            }
        }
    }

    std::vector<Seconds> times;
};

Seconds read_clock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

} // namespace

std::vector<Seconds> time_side_by_side(const std::vector<std::function<void()>>& jobs) {
    std::array<std::string, 2> flags{"marble-bench", "--benchmark_enable_random_interleaving=true"};
    std::array<char*, 2> arguments{flags[0].data(), flags[1].data()};
    int count = arguments.size();
    benchmark::Initialize(&count, arguments.data());
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        const auto repeat = [&jobs, job](benchmark::State& state) {
            while (state.KeepRunning()) {
                jobs[job]();
            }
        };
        // NOLINTNEXTLINE(readability-redundant-string-cstr): before 1.8 the library takes no std::string
        benchmark::RegisterBenchmark(std::to_string(job).c_str(), repeat)
            ->Unit(benchmark::kSecond)
            ->MinTime(0.05)
            ->Repetitions(11);
    }
    Medians medians{jobs.size()};
    benchmark::RunSpecifiedBenchmarks(&medians);
    benchmark::ClearRegisteredBenchmarks();
    return medians.times;
}

Seconds cpu_of_this_thread() {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

Seconds cpu_of_process(pid_t process) {
    clockid_t clock{};
    clock_getcpuclockid(process, &clock);
    return read_clock(clock);
}

} // namespace marble::test
