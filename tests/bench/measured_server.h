// The real marble-server on a core of its own, and what it does over a stretch of time.
#pragma once

#include "tests/bench/timing.h"
#include "tests/support/running_server.h"

#include <map>
#include <string>

namespace marble::test {

/// What a server has counted and used: since it started, or between two moments.
struct Usage {
    Usage operator-(const Usage& before) const;

    /// Returns a metric, whose name is given without "marble_".
    double operator[](const std::string& metric) const { return metrics.at(metric); }
    /// Returns the upper end of the bucket of a histogram in which that share of it is reached.
    double bound_ms(const std::string& histogram, double share) const;

    Seconds time;
    Seconds cpu;
    std::map<std::string, double> metrics;
};

class MeasuredServer {
public:
    explicit MeasuredServer(const std::vector<std::string>& flags);

    const RunningServer* operator->() const { return &*server_; }
    Usage usage() const;
    /// Returns the resident memory, its share of the system's libraries included.
    double megabytes() const;

private:
    std::optional<RunningServer> server_;
};

} // namespace marble::test
