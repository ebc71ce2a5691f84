#include "tests/support/running_server.h"

#include <httplib.h>

#include <stdexcept>

namespace marble {
namespace {

std::vector<std::string> command(const std::string& level_file, const std::string& bind,
                                 std::vector<std::string> flags) {
    flags.insert(flags.begin(), {program("marble-server"), "--bind", bind, "--port", "0", "--http",
                                 "127.0.0.1:0", "--level", level_file});
    return flags;
}

/// The number after the last colon of the log line that holds `marker`.
std::uint16_t logged_port(const std::string& log, const std::string& marker) {
    const std::size_t line_end = log.find('\n', log.find(marker));
    return static_cast<std::uint16_t>(std::stoi(log.substr(log.rfind(':', line_end) + 1)));
}

} // namespace

RunningServer::RunningServer(const std::string& level, const std::vector<std::string>& flags,
                             const std::string& bind)
    : level_file(level), process(command(level_file.path(), bind, flags)) {
    if (!eventually([&] { return process.err().find("players join with") != std::string::npos; })) {
        throw std::runtime_error{"the server did not start: " + process.err()};
    }
    port = logged_port(process.err(), "listening on UDP");
    http_port = logged_port(process.err(), "status at");
}

int RunningServer::get(const std::string& route, std::string* body) const {
    const auto response = httplib::Client{"127.0.0.1", http_port}.Get(route);
    if (response && body != nullptr) {
        *body = response->body;
    }
    return response ? response->status : 0;
}

nlohmann::json RunningServer::arena() const {
    std::string body;
    get("/status", &body);
    return nlohmann::json::parse(body).at("arenas").at(0);
}

} // namespace marble
