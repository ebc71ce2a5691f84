// Gives the server core a real socket and a real clock.
#pragma once

#include "common/base/result.h"
#include "common/udp/socket.h"
#include "server/core/server.h"

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace marble {

class Host {
public:
    struct Options {
        bool stop_on_signals = false;
        /// Called once it is safe to send those signals.
        std::function<void()> on_start{};
        std::function<void(const std::string&)> on_log{};
    };

    Host(const ServerConfig& config, UdpSocket socket);

    Address address() const { return address_; }

    /// Ticks until it is stopped, and then tells the clients.
    void run(const Options& options);

    // The rest may be called from any thread.

    void stop() { stopping_ = true; }
    bool is_stopping() const { return stopping_; }
    /// Whether the loop has ticked lately.
    bool is_alive() const;
    /// Nothing if the loop is stuck in a tick.
    std::optional<ServerStatus> status() const;

private:
    Time turn(const Options& options);

    UdpSocket socket_;
    Address address_;
    mutable std::timed_mutex mutex_;
    Server server_;
    std::atomic<Time> last_turn_;
    std::atomic<bool> stopping_ = false;
};

} // namespace marble
