#include "common/text/escape.h"
#include "common/transport/admin_protocol.h"

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <iterator>
#include <thread>

namespace marble::inline transport {
namespace {

namespace fs = std::filesystem;
using Protocol = asio::local::stream_protocol;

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
    stream.expires_after(admin_client_limit);
    std::array<char, max_command_bytes + 1> line{};
    stream.getline(line.data(), line.size());
    // A line that a silent client never finished must not be taken for a shorter command.
    if (stream.gcount() == 0 || stream.error() == asio::error::timed_out) {
        return;
    }
    const Result<std::string> answer = stream ? handler(line.data()) : Error{"the line is too long"};
    stream.clear();
    stream.expires_after(admin_client_limit);
    stream << encode_answer(answer) << std::flush;
}

} // namespace

struct AdminSocket::State {
    void accept() {
        acceptor.async_accept([this](const asio::error_code& error, Protocol::socket socket) {
            if (error) {
                std::this_thread::sleep_for(admin_client_limit); // Out of descriptors, most likely.
            } else {
                connections.serve([this, shared = std::make_shared<Protocol::socket>(std::move(socket))] {
                    serve(std::move(*shared), handler);
                });
            }
            accept();
        });
    }

    fs::path file;
    Handler handler;
    asio::io_context context;
    Protocol::acceptor acceptor{context};
    AdminConnections connections;
    std::thread thread;
};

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
    if (auto error = check_command(line)) {
        return *error;
    }
    Protocol::iostream stream;
    stream.expires_after(admin_server_limit);
    stream.connect(ShortPath{file}.endpoint());
    if (!stream) {
        return cannot_reach_server(file, stream.error() == asio::error::access_denied);
    }
    stream << line << '\n' << std::flush;
    return decode_answer({std::istreambuf_iterator<char>{stream}, {}});
}

} // namespace marble::inline transport
