#include "tests/support/running_server.h"

#include "common/http/http_client.h"
#include "common/transport/addresses.h"
#include "tests/support/servers.h"

#include <stdexcept>

namespace marble::test {
namespace {

std::filesystem::path data_dir_in(const std::vector<std::string>& flags, const TempFolder& fallback) {
    const auto flag = std::ranges::find(flags, "--data-dir");
    return flag == flags.end() ? fallback.path() : std::filesystem::path{flag[1]};
}

std::vector<std::string> command(const std::string& level_file, const std::string& data_dir,
                                 std::vector<std::string> flags, const Launch& launch) {
    if (!level_file.empty()) {
        flags.insert(flags.begin(), {"--level", level_file});
    }
    flags.insert(flags.begin(),
                 {"sh", "-c", R"(exec "$0" "$@" )" + launch.redirection, program("marble-server"), "--bind",
                  launch.bind, "--port", "0", "--http", "0", "--data-dir", data_dir});
    return flags;
}

/// Returns the number after the last colon of the log line that holds `marker`.
std::uint16_t logged_port(const std::string& log, const std::string& marker) {
    const std::size_t line_end = log.find('\n', log.find(marker));
    return static_cast<std::uint16_t>(std::stoi(log.substr(log.rfind(':', line_end) + 1)));
}

} // namespace

RunningServer::RunningServer(const std::string& level, const std::vector<std::string>& flags,
                             const Launch& launch)
    : level_file(level), data_dir(data_dir_in(flags, own_folder)),
      process(command(level.empty() ? "" : level_file.path(), data_dir, flags, launch), launch.environment) {
    if (!eventually([&] { return has_logged("players join with") || has_logged("marble-server: "); }) ||
        has_logged("marble-server: ")) {
        throw std::runtime_error{"the server did not start: " + process.err()};
    }
    port = logged_port(process.err(), "listening on UDP");
    http_port = logged_port(process.err(), "status at");
}

int RunningServer::get(const std::string& route, std::string* body) const {
    const auto response = send_request({"127.0.0.1", http_port}, {"GET", route}, std::chrono::seconds{30});
    if (response && body != nullptr) {
        *body = response->body;
    }
    return response ? response->status : 0;
}

std::string RunningServer::body_of(const std::string& route) const {
    std::string body;
    return get(route, &body) == 200 ? body : throw std::runtime_error{"no answer from " + route};
}

nlohmann::json RunningServer::json(const std::string& route) const {
    return nlohmann::json::parse(body_of(route));
}

double RunningServer::metric(const std::string& name) const {
    const std::string body = body_of("/metrics");
    const std::string start = "\nmarble_" + name + ' ';
    const std::size_t at = body.find(start);
    return at != std::string::npos ? std::stod(body.substr(at + start.size()))
                                   : throw std::runtime_error{"no metric " + name};
}

std::string RunningServer::admin(std::vector<std::string> words, int* status) const {
    words.insert(words.begin(), {program("marble-tool"), "admin", "--data-dir", data_dir});
    Process tool{words};
    const int exit_status = tool.wait();
    if (status != nullptr) {
        *status = exit_status;
    }
    return tool.out() + tool.err();
}

BotSwarm RunningServer::join(const std::string& name, std::uint8_t key, const std::string& password) const {
    return std::move(*BotSwarm::connect({{ipv4_loopback(port)}, "test", {name}, password, Secret{0, key}}));
}

bool play_until(BotSwarm& swarm, const std::function<bool()>& condition) {
    for (int frame = 0; frame < 6000; ++frame) {
        if (condition()) {
            return true;
        }
        swarm.play_frame();
    }
    return false;
}

bool play_to(Phase phase, BotSwarm& swarm) {
    return play_until(swarm, [&] {
        return swarm.first().world() != nullptr && swarm.first().world()->confirmed().phase == phase;
    });
}

bool play_until_told(const std::string& text, BotSwarm& swarm) {
    return play_until(swarm, [&] { return chat_of(swarm.first()).find(text) != std::string::npos; });
}

std::string play_until_gone(BotSwarm& swarm) {
    return play_until(swarm, [&] { return swarm.is_gone(); }) ? swarm.failure().value_or(Error{}).message
                                                              : "still there";
}

} // namespace marble::test
