// Usage: lossy-link ROUND_TRIP_MS LOSS_PERCENT
// Makes the network interfaces slow-near and slow-far, and passes IP packets between them through the game's
// network simulator. So the delay and the loss are below TCP and SCTP. It needs no netem, which not every
// kernel has.
#include "common/net/network_simulator.h"
#include "common/transport/clock.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstring>
#include <system_error>

namespace marble::test {
namespace {

int open_tunnel(std::string_view name) {
    const int tunnel = open("/dev/net/tun", O_RDWR | O_NONBLOCK);
    ifreq request{};
    request.ifr_flags = IFF_TUN | IFF_NO_PI;
    name.copy(request.ifr_name, IFNAMSIZ - 1);
    if (tunnel < 0 || ioctl(tunnel, TUNSETIFF, &request) < 0) {
        throw std::system_error{errno, std::generic_category(), "cannot make a TUN interface"};
    }
    return tunnel;
}

/// A packet can be larger than a `Datagram`, so it waits here, and only its number goes through the
/// simulator, as a port.
struct Direction {
    void pass_packets(const NetworkConditions& conditions) {
        std::array<std::uint8_t, 2048> buffer{};
        for (auto size = read(from, buffer.data(), buffer.size()); size > 0;
             size = read(from, buffer.data(), buffer.size())) {
            ++number;
            packets[number].assign(buffer.begin(), buffer.begin() + size);
            simulator.send({{.port = number}, {}}, conditions, real_time());
        }
        while (const auto arrived = simulator.receive(real_time())) {
            const Bytes& packet = packets[arrived->peer.port];
            if (write(to, packet.data(), packet.size()) < 0) {
                break; // The other interface is not up yet.
            }
        }
    }

    int from;
    int to;
    NetworkSimulator simulator;
    std::uint16_t number = 0;
    std::map<std::uint16_t, Bytes> packets{};
};

[[noreturn]] void run(const NetworkConditions& conditions) {
    const int near_end = open_tunnel("slow-near");
    const int far_end = open_tunnel("slow-far");
    Direction up{near_end, far_end, NetworkSimulator{1}};
    Direction down{far_end, near_end, NetworkSimulator{2}};
    fmt::print(stderr, "ready\n");
    std::array<pollfd, 2> ends{{{near_end, POLLIN, 0}, {far_end, POLLIN, 0}}};
    while (true) {
        poll(ends.data(), ends.size(), 1);
        up.pass_packets(conditions);
        down.pass_packets(conditions);
    }
}

} // namespace
} // namespace marble::test

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> words{argv, argv + argc};
        marble::test::run({.round_trip = std::chrono::milliseconds{std::stoi(words.at(1))},
                           .loss_percent = std::stod(words.at(2))});
    } catch (const std::exception& error) {
        fmt::print(stderr, "lossy-link: {}\n", error.what());
        return 1;
    }
}
