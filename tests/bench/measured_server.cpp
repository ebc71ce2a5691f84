#include "tests/bench/measured_server.h"

#include "common/transport/clock.h"
#include "tests/bench/cpu_affinity.h"

#include <fstream>
#include <limits>
#include <sstream>

namespace marble::test {

Usage Usage::operator-(const Usage& before) const {
    Usage since{time - before.time, cpu - before.cpu, metrics};
    for (const auto& [name, value] : before.metrics) {
        since.metrics[name] -= value;
    }
    return since;
}

double Usage::bound_ms(const std::string& histogram, double share) const {
    const std::string bucket = histogram + "_bucket{le=\"";
    double bound = std::numeric_limits<double>::infinity();
    for (const auto& [name, count] : metrics) {
        if (name.starts_with(bucket) && count >= share * metrics.at(histogram + "_count")) {
            bound = std::min(bound, 1e3 * std::stod(name.substr(bucket.size())));
        }
    }
    return bound;
}

MeasuredServer::MeasuredServer(const std::vector<std::string>& flags) {
    move_to(Core::Server);
    server_.emplace("", flags);
    move_to(Core::Load);
}

Usage MeasuredServer::usage() const {
    constexpr std::string_view prefix = "marble_";
    std::istringstream lines{server_->body_of("/metrics")};
    Usage usage{real_time(), cpu_of_process(server_->process.pid()), {}};
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t space = line.rfind(' '); line.starts_with(prefix)) {
            usage.metrics[line.substr(prefix.size(), space - prefix.size())] = std::stod(line.substr(space));
        }
    }
    return usage;
}

double MeasuredServer::megabytes() const {
    std::ifstream status{"/proc/" + std::to_string(server_->process.pid()) + "/status"};
    std::string word;
    while (status >> word && word != "VmRSS:") {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

} // namespace marble::test
