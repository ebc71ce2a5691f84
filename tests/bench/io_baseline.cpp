#include "tests/bench/io_baseline.h"

#include "tests/bench/cpu_affinity.h"

#include <netinet/in.h>
#include <sodium.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <future>
#include <stdexcept>
#include <thread>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t tag_size = crypto_aead_chacha20poly1305_ietf_ABYTES;

class BareSocket {
public:
    BareSocket() : descriptor_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0)) {
        socklen_t size = sizeof address_;
        const int buffer_bytes = 4 << 20;
        setsockopt(descriptor_, SOL_SOCKET, SO_RCVBUF, &buffer_bytes, sizeof buffer_bytes);
        if (bind(descriptor_, name(), size) != 0 || getsockname(descriptor_, name(), &size) != 0) {
            throw std::runtime_error{"cannot open a socket on loopback"};
        }
    }
    BareSocket(const BareSocket&) = delete;
    BareSocket& operator=(const BareSocket&) = delete;
    ~BareSocket() { close(descriptor_); }

    void send(BareSocket& to, std::size_t size) {
        crypto_aead_chacha20poly1305_ietf_encrypt(sealed_.data(), nullptr, plain_.data(), size - tag_size,
                                                  nullptr, 0, nullptr, key_.data(), key_.data());
        sendto(descriptor_, sealed_.data(), size, 0, to.name(), sizeof address_);
    }

    /// Returns how many were authentic.
    std::size_t receive_all() {
        std::size_t count = 0;
        sockaddr peer{};
        socklen_t peer_size = sizeof peer;
        for (ssize_t size = 0;
             (size = recvfrom(descriptor_, sealed_.data(), sealed_.size(), 0, &peer, &peer_size)) > 0;) {
            const int failed = crypto_aead_chacha20poly1305_ietf_decrypt(
                plain_.data(), nullptr, nullptr, sealed_.data(), static_cast<std::size_t>(size), nullptr, 0,
                key_.data(), key_.data());
            if (failed == 0) {
                ++count;
            }
        }
        return count;
    }

private:
    sockaddr* name() { return reinterpret_cast<sockaddr*>(&address_); }

    int descriptor_;
    sockaddr_in address_{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    /// It serves as the nonce too, since nothing here is secret.
    std::array<std::uint8_t, 32> key_{};
    std::array<std::uint8_t, 1200> plain_{};
    std::array<std::uint8_t, 1200> sealed_{};
};

/// Wakes once every `interval`, and has `send(number)` called as often as makes `per_second`.
void beat(Clock::duration interval, Clock::duration time, double per_second, const auto& wake,
          const auto& send) {
    const Clock::time_point start = Clock::now();
    std::size_t sent = 0;
    for (Clock::duration passed = interval; passed <= time; passed += interval) {
        std::this_thread::sleep_until(start + passed);
        wake();
        while (static_cast<double>(sent) < Seconds{passed}.count() * per_second) {
            send(sent++);
        }
    }
}

} // namespace

Seconds measure_io_baseline(const Load& load, std::chrono::seconds time) {
    if (sodium_init() < 0) {
        throw std::runtime_error{"libsodium does not start"};
    }
    BareSocket server;
    std::vector<BareSocket> clients(load.clients);
    const auto count = static_cast<double>(load.clients);
    std::size_t received = 0;
    auto cpu = std::async(std::launch::async, [&] {
        move_to(Core::Server);
        const Seconds before = cpu_of_this_thread();
        beat(
            10ms, time, load.sent_per_second * count, [&] { received += server.receive_all(); },
            [&](std::size_t number) { server.send(clients[number % clients.size()], load.sent_size); });
        return cpu_of_this_thread() - before;
    });
    beat(
        16667us, time, load.received_per_second * count,
        [&] { std::ranges::for_each(clients, &BareSocket::receive_all); },
        [&](std::size_t number) { clients[number % clients.size()].send(server, load.received_size); });
    const Seconds taken = cpu.get();
    if (static_cast<double>(received) < 0.97 * load.received_per_second * count * Seconds{time}.count()) {
        throw std::runtime_error{"the bare loop lost datagrams, so it is no fair comparison"};
    }
    return taken / count / Seconds{time}.count();
}

} // namespace marble::test
