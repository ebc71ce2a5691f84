#include "common/transport/admin_protocol.h"

#include "common/os/platform.h"
#include "common/text/escape.h"

#include <fmt/core.h>

namespace marble::inline transport {

std::filesystem::path admin_socket_in(const std::filesystem::path& data_dir) {
    return data_dir / "admin.sock";
}

std::optional<Error> check_command(const std::string& line) {
    if (line.size() > max_command_bytes || line.find_first_of("\r\n") != std::string::npos) {
        return Error{fmt::format("a command is one line of up to {} bytes", max_command_bytes)};
    }
    return std::nullopt;
}

std::string encode_answer(const Result<std::string>& answer) {
    return (answer ? "ok\n" + *answer : "error\n" + answer.error().message) + '\n';
}

Result<std::string> decode_answer(const std::string& text) {
    const std::size_t start = text.find('\n') + 1;
    if (!text.ends_with('\n') || start == text.size()) {
        return Error{"the server gave no answer"};
    }
    const std::string answer = text.substr(start, text.size() - start - 1);
    return text.starts_with("ok\n") ? Result{answer} : Error{answer};
}

Error cannot_reach_server(const std::filesystem::path& file, bool is_denied) {
    const std::string_view denied =
        is_windows ? "permission denied; only the server's own user can give it commands"
                   : "permission denied; only the server's own user and root can give it commands";
    return {printable(
        fmt::format("{}: {}", file.string(),
                    is_denied ? denied : "no server is running there; give its folder with --data-dir"))};
}

void AdminConnections::serve(std::function<void()> connection) {
    constexpr std::size_t max_connections = 64;
    std::erase_if(running_, [](const std::future<void>& call) {
        return call.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
    if (running_.size() == max_connections) {
        running_.pop_front();
    }
    running_.push_back(std::async(std::launch::async, std::move(connection)));
}

} // namespace marble::inline transport
