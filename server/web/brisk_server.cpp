#include "server/web/brisk_server.h"

#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <atomic>
#include <optional>

namespace marble {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t worker_threads = 4;
/// While others wait for a thread. Probes are often given only a second.
constexpr std::chrono::milliseconds patience_in_a_crowd{250};

/// Of the connection that this thread is serving. The library passes nothing but the socket.
thread_local Clock::time_point accepted_at;

/// Connections that have no thread yet, in the whole process.
std::atomic<int> queued = 0;

class StampingPool : public httplib::ThreadPool {
public:
    using ThreadPool::ThreadPool;

    void enqueue(std::function<void()> serve) override {
        ++queued;
        ThreadPool::enqueue([serve = std::move(serve), now = Clock::now()] {
            --queued;
            accepted_at = now;
            serve();
        });
    }
};

class DeadlineStream : public httplib::Stream {
public:
    explicit DeadlineStream(socket_t socket) : socket_(socket) {}

    bool is_readable() const override {
        const auto deadline = [this] {
            return accepted_at_ + (queued > 0 ? patience_in_a_crowd : BriskServer::patience);
        };
        while (!wait_for(POLLIN, std::min(deadline(), Clock::now() + patience_in_a_crowd / 2))) {
            if (Clock::now() >= deadline()) {
                return false;
            }
        }
        return true;
    }
    bool is_writable() const override { return wait_for(POLLOUT, write_by_.value_or(Clock::now())); }

    ssize_t read(char* bytes, std::size_t size) override {
        if (taken_ == filled_) {
            const ssize_t got =
                filled_ < request_.size() && is_readable()
                    ? recv(socket_, &request_[filled_], request_.size() - filled_, MSG_DONTWAIT)
                    : -1;
            if (got <= 0) {
                return got;
            }
            filled_ += static_cast<std::size_t>(got);
        }
        size = std::min(size, filled_ - taken_);
        std::copy_n(&request_[taken_], size, bytes);
        taken_ += size;
        return static_cast<ssize_t>(size);
    }

    ssize_t write(const char* bytes, std::size_t size) override {
        write_by_ = write_by_.value_or(Clock::now() + BriskServer::patience);
        return Clock::now() < *write_by_ && is_writable()
                   ? send(socket_, bytes, size, MSG_DONTWAIT | MSG_NOSIGNAL)
                   : -1;
    }

    // No route looks at addresses.
    void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    socket_t socket() const override { return socket_; }

private:
    /// Past the deadline, what is there already still counts.
    bool wait_for(short event, Clock::time_point deadline) const {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(
            std::max(deadline - Clock::now(), Clock::duration{}));
        pollfd watched{socket_, event, 0};
        return poll(&watched, 1, static_cast<int>(left.count())) > 0;
    }

    socket_t socket_;
    Clock::time_point accepted_at_ = accepted_at;
    std::optional<Clock::time_point> write_by_;
    std::array<char, BriskServer::max_request_bytes> request_{};
    std::size_t filled_ = 0;
    std::size_t taken_ = 0;
};

} // namespace

BriskServer::BriskServer() {
    new_task_queue = [] { return new StampingPool{worker_threads}; };
    set_payload_max_length(0);
    // The library's default is SO_REUSEPORT, with which a second server would share the port unnoticed.
    set_socket_options([](socket_t socket) {
        const int on = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    });
}

void BriskServer::widen_backlog() {
    ::listen(svr_sock_, SOMAXCONN);
}

bool BriskServer::process_and_close_socket(socket_t socket) {
    DeadlineStream stream{socket};
    bool closed = false;
    // Ranges would let a small request ask for a huge answer.
    const bool served =
        process_request(stream, true, closed, [](httplib::Request& request) { request.ranges.clear(); });
    close(socket);
    return served;
}

} // namespace marble
