// The real marble-server on free loopback ports, seen through its HTTP routes and its console.
#pragma once

#include "tests/support/process.h"
#include "tools/harness/bot_swarm.h"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace marble::test {

using namespace client;
using namespace tools;

/// A race that bots finish within two seconds.
inline constexpr const char* sprint =
    "##########\n#S___o__E#\n#S______E#\n#S___o__E#\n##########\n@30@Sprint@";

struct Launch {
    std::string bind = "127.0.0.1";
    std::vector<std::string> environment{};
    /// A redirection is for the shell, such as "<&-".
    std::string redirection{};
};

class RunningServer {
public:
    /// Returns once it is listening. `level` is the text of a level file, or empty to leave that to the
    /// config.
    explicit RunningServer(const std::string& level, const std::vector<std::string>& flags = {"--bots", "0"},
                           const Launch& launch = {});

    /// Returns the HTTP status, or 0 if there is no answer.
    int get(const std::string& route, std::string* body = nullptr) const;
    std::string body_of(const std::string& route) const;
    nlohmann::json json(const std::string& route) const;
    /// Returns the first arena in `/status`.
    nlohmann::json arena() const { return json("/status").at("arenas").at(0); }
    /// Returns a metric, whose name is given without "marble_" and with its labels. It throws if there is no
    /// such one.
    double metric(const std::string& name) const;

    /// Returns what `marble-tool admin` prints, on either stream.
    std::string admin(std::vector<std::string> words, int* status = nullptr) const;
    bool has_logged(const std::string& text) const { return process.err().find(text) != std::string::npos; }
    [[nodiscard]] bool logs(const std::string& text) const {
        return eventually([&] { return has_logged(text); });
    }

    /// Connects one client, steered by a bot. `key` makes its identity.
    BotSwarm join(const std::string& name, std::uint8_t key = 1, const std::string& password = "") const;

    std::string address() const { return "127.0.0.1:" + std::to_string(port); }

    TempFile level_file;
    TempFolder own_folder;
    std::filesystem::path data_dir;
    Process process;
    std::uint16_t port = 0;
    std::uint16_t http_port = 0;
};

[[nodiscard]] bool play_until(BotSwarm& swarm, const std::function<bool()>& condition);
[[nodiscard]] bool play_to(Phase phase, BotSwarm& swarm);
[[nodiscard]] bool play_until_told(const std::string& text, BotSwarm& swarm);
/// Plays until the clients are disconnected, and returns why.
std::string play_until_gone(BotSwarm& swarm);

} // namespace marble::test
