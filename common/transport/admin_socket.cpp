#include "common/transport/admin_socket.h"

#include "common/text/escape.h"

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <future>
#include <iterator>
#include <list>
#include <thread>

namespace marble::inline transport {
namespace {

namespace fs = std::filesystem;
using Protocol = asio::local::stream_protocol;

constexpr std::chrono::seconds client_limit{2};
constexpr std::size_t max_connections = 64;
/// A backup or a reload can take a while.
constexpr std::chrono::minutes server_limit{5};

/// The address of a socket holds about 100 bytes. On Linux, a longer path is reached through its open folder.
class ShortPath {
public:
    explicit ShortPath(const fs::path& file) : text_(file.string()) {
        if (text_.size() >= sizeof(sockaddr_un::sun_path)) {
            folder_ = ::open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
            text_ = fmt::format("/proc/self/fd/{}/{}", folder_, file.filename().string());
        }
    }
    ShortPath(const ShortPath&) = delete;
    ShortPath& operator=(const ShortPath&) = delete;
    ~ShortPath() {
        if (folder_ >= 0) {
            close(folder_);
        }
    }

    Protocol::endpoint endpoint() const { return {text_}; }

private:
    std::string text_;
    int folder_ = -1;
};

void serve(Protocol::socket socket, const AdminSocket::Handler& handler) {
    Protocol::iostream stream{std::move(socket)};
    stream.expires_after(client_limit);
    std::array<char, max_command_bytes + 1> line{};
    stream.getline(line.data(), line.size());
    // A line that a silent client never finished must not be taken for a shorter command.
    if (stream.gcount() == 0 || stream.error() == asio::error::timed_out) {
        return;
    }
    const Result<std::string> answer = stream ? handler(line.data()) : Error{"the line is too long"};
    stream.clear();
    stream.expires_after(client_limit);
    stream << (answer ? "ok\n" + *answer : "error\n" + answer.error().message) << '\n' << std::flush;
}

} // namespace

struct AdminSocket::State {
    void accept() {
        acceptor.async_accept([this](const asio::error_code& error, Protocol::socket socket) {
            if (error) {
                std::this_thread::sleep_for(client_limit); // Out of descriptors, most likely.
            } else {
                std::erase_if(connections, [](const std::future<void>& call) {
                    return call.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
                });
                if (connections.size() == max_connections) {
                    connections.pop_front(); // This waits for the oldest to end.
                }
                connections.push_back(
                    std::async(std::launch::async, serve, std::move(socket), std::cref(handler)));
            }
            accept();
        });
    }

    fs::path file;
    Handler handler;
    asio::io_context context;
    Protocol::acceptor acceptor{context};
    std::list<std::future<void>> connections;
    std::thread thread;
};

fs::path admin_socket_in(const fs::path& data_dir) {
    return data_dir / "admin.sock";
}

Result<std::unique_ptr<AdminSocket>> AdminSocket::open(const fs::path& file, Handler handler) {
    auto state = std::make_unique<State>();
    state->file = file;
    state->handler = std::move(handler);
    try {
        fs::remove(file);
        state->acceptor.open();
        state->acceptor.bind(ShortPath{file}.endpoint());
        // Before it listens, so that there is no moment in which others could connect.
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
        state->acceptor.listen();
    } catch (const std::system_error& error) {
        return Error{printable(
            fmt::format("{}: cannot make the admin socket: {}", file.string(), error.code().message()))};
    }
    return std::make_unique<AdminSocket>(std::move(state));
}

AdminSocket::AdminSocket(std::unique_ptr<State> state) : state_(std::move(state)) {
    state_->accept();
    state_->thread = std::thread{[this] { state_->context.run(); }};
}

AdminSocket::~AdminSocket() {
    state_->context.stop();
    state_->thread.join();
    std::error_code unused;
    fs::remove(state_->file, unused);
}

Result<std::string> ask_server(const fs::path& file, const std::string& line) {
    if (line.size() > max_command_bytes || line.find_first_of("\r\n") != std::string::npos) {
        return Error{fmt::format("a command is one line of up to {} bytes", max_command_bytes)};
    }
    Protocol::iostream stream;
    stream.expires_after(server_limit);
    stream.connect(ShortPath{file}.endpoint());
    if (!stream) {
        const bool denied = stream.error() == asio::error::access_denied;
        return Error{printable(
            fmt::format("{}: {}", file.string(),
                        denied ? "permission denied; only the server's own user and root can give it commands"
                               : "no server is running there; give its folder with --data-dir"))};
    }
    std::string verdict;
    stream << line << '\n' << std::flush;
    std::getline(stream, verdict);
    std::string text{std::istreambuf_iterator<char>{stream}, {}};
    if (!text.ends_with('\n')) {
        return Error{"the server gave no answer"};
    }
    text.pop_back();
    return verdict == "ok" ? Result{text} : Error{text};
}

} // namespace marble::inline transport
