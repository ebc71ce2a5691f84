#include "tests/support/core_load.h"

#include <cstring>

namespace marble::test {
namespace {

constexpr Address server_address{{1}, default_port};

} // namespace

void CoreLoad::join(const ArenaChoice& arena) {
    ++joined_;
    lite_clients_.try_emplace(joined_, server_address, joined_, now_, arena);
}

void CoreLoad::leave() {
    auto& [number, lite_client] = *lite_clients_.begin();
    lite_client.leave(now_);
    post(number, lite_client);
    lite_clients_.erase(lite_clients_.begin());
}

bool CoreLoad::all_play() const {
    return std::ranges::all_of(lite_clients_, [](const auto& entry) { return entry.second.is_playing(); });
}

void CoreLoad::tick() {
    now_ += Ticks{1};
    for (auto& [number, lite_client] : lite_clients_) {
        // Three ticks in five make 60 frames a second.
        if ((static_cast<std::uint64_t>(now_ / Ticks{1}) + number) * 3 % 5 < 3) {
            lite_client.update(now_);
            post(number, lite_client);
        }
    }
    measure([&] {
        for (const Datagram& datagram : to_server_) {
            server_.receive(datagram, now_);
        }
        server_.update(now_);
        server_.take_datagrams(from_server_);
        server_.take_events();
    });
    to_server_.clear();
    for (const Datagram& datagram : from_server_) {
        std::uint64_t number = 0;
        std::memcpy(&number, datagram.peer.ip.data(), sizeof number);
        if (const auto found = lite_clients_.find(number); found != lite_clients_.end()) {
            found->second.receive({server_address, datagram.bytes}, now_);
        }
    }
}

/// Passes a client's datagrams on. Its number is its network.
void CoreLoad::post(std::uint64_t number, LiteClient& lite_client) {
    for (Datagram& datagram : lite_client.take_datagrams()) {
        std::memcpy(datagram.peer.ip.data(), &number, sizeof number);
        to_server_.push_back(datagram);
    }
}

} // namespace marble::test
