#include "server/daemon/terminal.h"

#include "common/os/files.h"
#include "common/text/encoding.h"

#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <optional>
#include <semaphore>
#include <thread>

namespace marble::server {
namespace {

constexpr std::size_t longest_line = 1 << 20;
constexpr std::ptrdiff_t max_pending_answers = 64;

/// Returns the next bytes of standard input, or nothing at its end.
std::optional<std::string> read_some() {
    std::array<char, 1024> bytes{};
    for (;;) {
        // Whoever shares the descriptor may have made it non-blocking.
        pollfd watched{STDIN_FILENO, POLLIN, 0};
        poll(&watched, 1, -1);
        const ssize_t size = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (size > 0) {
            return std::string{bytes.data(), static_cast<std::size_t>(size)};
        }
        // EIO is what a job in the background gets, and it may yet be brought to the front.
        if (size == 0 || (errno != EINTR && errno != EAGAIN && errno != EIO)) {
            return std::nullopt;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{500});
    }
}

/// Writes to standard output. If that fails, nobody is there to read it.
void write_out(std::string_view text) {
    write_all(STDOUT_FILENO, text);
}

} // namespace

struct TerminalReader::Shared {
    std::future<std::string> submit(std::string_view line) {
        const std::scoped_lock lock{mutex};
        const auto text = to_utf8(trim(line.substr(0, line.find('\r'))));
        return on_line && text && !text->empty() ? on_line(*text) : std::future<std::string>{};
    }

    /// The answer is written without the lock, so a reader who is stuck cannot keep the server from ending.
    void handle(std::string_view line) {
        std::future<std::string> answer = submit(line);
        if (!answer.valid()) {
            return;
        }
        if (answer.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
            write_out(answer.get());
            return;
        }
        room.acquire();
        asio::post(printer, [this, answer = std::move(answer)]() mutable {
            write_out(answer.get());
            room.release();
        });
    }

    void read_lines() {
        std::string pending;
        while (const auto bytes = read_some()) {
            pending += *bytes;
            if (pending.size() > longest_line || bytes->find('\0') != std::string::npos) {
                write_out("error: standard input is not lines of text, and is no longer read\n");
                return;
            }
            for (std::size_t end = pending.find('\n'); end != std::string::npos; end = pending.find('\n')) {
                handle(std::string_view{pending}.substr(0, end));
                pending.erase(0, end + 1);
            }
        }
        handle(pending);
    }

    std::mutex mutex;
    OnLine on_line;
    /// For the answers that are not ready yet.
    std::counting_semaphore<> room{max_pending_answers};
    asio::thread_pool printer{1};
};

void prepare_process() {
    for (int descriptor = 0; descriptor <= STDERR_FILENO; ++descriptor) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            open("/dev/null", O_RDWR); // It gets the lowest free number.
        }
    }
    umask(S_IRWXG | S_IRWXO);
    for (const int signal : {SIGHUP, SIGPIPE, SIGXFSZ, SIGTTIN, SIGTTOU}) {
        static_cast<void>(std::signal(signal, SIG_IGN));
    }
}

TerminalReader::TerminalReader(OnLine on_line) : shared_(std::make_shared<Shared>()) {
    shared_->on_line = std::move(on_line);
    // A read cannot be cancelled, so the thread is left behind.
    std::thread{[shared = shared_] {
        shared->read_lines();
        shared->printer.join();
    }}.detach();
}

TerminalReader::~TerminalReader() {
    const std::scoped_lock lock{shared_->mutex};
    shared_->on_line = nullptr;
}

} // namespace marble::server
