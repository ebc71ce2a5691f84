// The real marble-server on free loopback ports, seen through its HTTP routes.
#pragma once

#include "tests/support/process.h"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace marble {

class RunningServer {
public:
    /// Returns once it is listening. `level` is the text of a level file.
    explicit RunningServer(const std::string& level, const std::vector<std::string>& flags = {"--bots", "0"},
                           const std::string& bind = "127.0.0.1");

    /// The HTTP status, or 0 if there is no answer.
    int get(const std::string& route, std::string* body = nullptr) const;
    /// The first arena in `/status`.
    nlohmann::json arena() const;

    std::string address() const { return "127.0.0.1:" + std::to_string(port); }

    TempFile level_file;
    Process process;
    std::uint16_t port = 0;
    std::uint16_t http_port = 0;
};

} // namespace marble
