#include "server/host/host.h"

#include "common/udp/clock.h"

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>

#include <csignal>

namespace marble {
namespace {

constexpr std::chrono::seconds stuck_after{2};

} // namespace

Host::Host(const ServerConfig& config, UdpSocket socket)
    : socket_(std::move(socket)), address_(socket_.address()), server_(config, random_secret(), real_time()),
      last_turn_(real_time()) {}

void Host::run(const Options& options) {
    asio::io_context context;
    asio::signal_set signals{context};
    if (options.stop_on_signals) {
        signals.add(SIGINT);
        signals.add(SIGTERM);
        signals.async_wait([this](const asio::error_code& /*error*/, int /*signal*/) { stop(); });
    }
    if (options.on_start) {
        options.on_start();
    }

    // The loop wakes once per tick and for nothing else: input is of no use before its tick anyway.
    asio::steady_timer timer{context};
    std::function<void(const asio::error_code&)> on_timer = [&](const asio::error_code& /*error*/) {
        if (stopping_) {
            context.stop();
            return;
        }
        timer.expires_at(std::chrono::steady_clock::time_point{turn(options)});
        timer.async_wait(std::ref(on_timer));
    };
    on_timer({});
    context.run();

    const std::scoped_lock lock{mutex_};
    server_.stop(real_time());
    for (const Datagram& datagram : server_.take_datagrams()) {
        socket_.send(datagram);
    }
}

bool Host::is_alive() const {
    return real_time() - last_turn_.load() < stuck_after;
}

std::optional<ServerStatus> Host::status() const {
    const std::unique_lock lock{mutex_, stuck_after};
    return lock ? std::optional{server_.status()} : std::nullopt;
}

Time Host::turn(const Options& options) {
    const std::scoped_lock lock{mutex_};
    const Time now = real_time();
    socket_.receive_waiting([&](const Datagram& datagram) { server_.receive(datagram, now); });
    server_.update(now);
    for (const Datagram& datagram : server_.take_datagrams()) {
        socket_.send(datagram);
    }
    for (const std::string& line : server_.take_log()) {
        if (options.on_log) {
            options.on_log(line);
        }
    }
    last_turn_ = now;
    return server_.next_tick_at();
}

} // namespace marble
