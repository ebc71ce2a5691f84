#include "client/online/online_client.h"

#include "common/udp/addresses.h"
#include "common/udp/clock.h"

#include <algorithm>
#include <thread>

namespace marble::client {

Result<std::unique_ptr<OnlineClient>> OnlineClient::connect(ClientConfig config,
                                                            const NetworkConditions& added) {
    // A game on this machine alone has no reason to listen to the network.
    const bool local = std::all_of(config.server_addresses.begin(), config.server_addresses.end(),
                                   [](const Address& address) { return address.ip == ipv4_loopback(0).ip; });
    auto socket = UdpSocket::open(local ? ipv4_loopback(0) : Address{});
    if (!socket) {
        return socket.error();
    }
    return std::make_unique<OnlineClient>(std::move(config), added, std::move(*socket));
}

OnlineClient::OnlineClient(ClientConfig config, const NetworkConditions& added, UdpSocket socket)
    : socket_(std::move(socket)), client_(std::move(config), Csprng::of_system(), real_time()), added_(added),
      up_(first_64_bits(random_secret())), down_(first_64_bits(random_secret())) {
    pump();
}

OnlineClient::~OnlineClient() {
    client_.leave(real_time());
    for (const Datagram& datagram : client_.take_datagrams()) {
        socket_.send(datagram);
    }
}

void OnlineClient::update(const LocalInput& input) {
    pump();
    const Time now = real_time();
    while (const auto datagram = down_.receive(now)) {
        client_.receive(*datagram, now);
    }
    client_.update(input, now);
    pump();
}

void OnlineClient::wait_until(Time time) {
    while (added_ != NetworkConditions{} && real_time() + pump_interval < time) {
        pump();
        std::this_thread::sleep_for(pump_interval);
    }
    std::this_thread::sleep_for(time - real_time());
}

void OnlineClient::pump() {
    const Time now = real_time();
    socket_.receive_waiting([&](const Datagram& datagram) { down_.send(datagram, added_, now); });
    for (const Datagram& datagram : client_.take_datagrams()) {
        up_.send(datagram, added_, now);
    }
    while (const auto datagram = up_.receive(now)) {
        socket_.send(*datagram);
    }
}

} // namespace marble::client
