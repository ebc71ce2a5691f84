#include "client/online/online_client.h"

#include "common/udp/addresses.h"
#include "common/udp/clock.h"

#include <algorithm>
#include <random>

namespace marble {
namespace {

std::uint64_t random_nonce() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>{}(device);
}

} // namespace

Result<std::unique_ptr<OnlineClient>> OnlineClient::connect(ClientConfig config) {
    // A game on this machine alone has no reason to listen to the network.
    const bool local = std::all_of(config.server_addresses.begin(), config.server_addresses.end(),
                                   [](const Address& address) { return address.ip == ipv4_loopback(0).ip; });
    auto socket = UdpSocket::open(local ? ipv4_loopback(0) : Address{});
    if (!socket) {
        return socket.error();
    }
    return std::make_unique<OnlineClient>(std::move(config), std::move(*socket));
}

OnlineClient::OnlineClient(ClientConfig config, UdpSocket socket)
    : socket_(std::move(socket)), client_(std::move(config), random_nonce(), real_time()) {
    flush();
}

OnlineClient::~OnlineClient() {
    client_.leave(real_time());
    flush();
}

void OnlineClient::update(const LocalInput& input) {
    const Time now = real_time();
    socket_.receive_waiting([&](const Datagram& datagram) {
        bytes_received_ += datagram.bytes.size();
        client_.receive(datagram, now);
    });
    client_.update(input, now);
    flush();
}

void OnlineClient::flush() {
    for (const Datagram& datagram : client_.take_datagrams()) {
        bytes_sent_ += datagram.bytes.size();
        socket_.send(datagram);
    }
}

} // namespace marble
