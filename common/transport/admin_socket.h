// The socket in a server's data folder through which `marble-tool admin` reaches it. Only its owner can open
// it. On Windows it is a named pipe, and the file holds the pipe's name.
#pragma once

#include "common/base/result.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace marble::inline transport {

inline constexpr std::size_t max_command_bytes = 4096;

std::filesystem::path admin_socket_in(const std::filesystem::path& data_dir);

class AdminSocket {
public:
    using Handler = std::function<Result<std::string>(const std::string& line)>;

    /// Starts listening. The caller must hold the folder's lock: a socket that is there already is taken to
    /// be a dead server's. `handler` runs on a thread for each connection, so a slow command holds up no
    /// other.
    static Result<std::unique_ptr<AdminSocket>> open(const std::filesystem::path& file, Handler handler);

    struct State;
    explicit AdminSocket(std::unique_ptr<State> state);
    /// Waits for the commands that are under way, and removes the file.
    ~AdminSocket();

private:
    std::unique_ptr<State> state_;
};

/// Sends a command, and returns the server's answer. The error is either the server's, or why it could not be
/// asked.
Result<std::string> ask_server(const std::filesystem::path& file, const std::string& line);

} // namespace marble::inline transport
