#include "client/core/online_client.h"

namespace marble::client {

OnlineClient::OnlineClient(ClientConfig config, std::unique_ptr<Transport> transport,
                           const NetworkConditions& added, Time now)
    : transport_(std::move(transport)), client_(std::move(config), Csprng::of_system(), now), added_(added) {
    pump(now);
}

OnlineClient::~OnlineClient() {
    client_.leave(pumped_at_);
    for (const Datagram& datagram : client_.take_datagrams()) {
        transport_->send(datagram);
    }
}

void OnlineClient::update(const LocalInput& input, Time now) {
    pump(now);
    while (const auto datagram = down_.receive(now)) {
        client_.receive(*datagram, now);
    }
    client_.update(input, now);
    pump(now);
}

void OnlineClient::pump(Time now) {
    pumped_at_ = now;
    transport_->receive_waiting([&](const Datagram& datagram) { down_.send(datagram, added_, now); });
    for (const Datagram& datagram : client_.take_datagrams()) {
        up_.send(datagram, added_, now);
    }
    while (const auto datagram = up_.receive(now)) {
        transport_->send(*datagram);
    }
}

} // namespace marble::client
