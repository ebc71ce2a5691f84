#include "tests/support/full_house.h"

#include <cstring>

namespace marble {
namespace {

constexpr Address server_address{{1}, default_port};

} // namespace

void FullHouse::join(const ArenaChoice& arena) {
    ++joined_;
    extras_.try_emplace(joined_, server_address, joined_, now_, arena);
}

void FullHouse::leave() {
    auto& [number, extra] = *extras_.begin();
    extra.leave(now_);
    post(number, extra);
    extras_.erase(extras_.begin());
}

bool FullHouse::all_play() const {
    return std::ranges::all_of(extras_, [](const auto& entry) { return entry.second.is_playing(); });
}

void FullHouse::tick() {
    now_ += Ticks{1};
    for (auto& [number, extra] : extras_) {
        // Three ticks in five make 60 frames a second.
        if ((static_cast<std::uint64_t>(now_ / Ticks{1}) + number) * 3 % 5 < 3) {
            extra.update(now_);
            post(number, extra);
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
        if (const auto found = extras_.find(number); found != extras_.end()) {
            found->second.receive({server_address, datagram.bytes}, now_);
        }
    }
}

/// An extra's number is its network.
void FullHouse::post(std::uint64_t number, Extra& extra) {
    for (Datagram& datagram : extra.take_datagrams()) {
        std::memcpy(datagram.peer.ip.data(), &number, sizeof number);
        to_server_.push_back(datagram);
    }
}

} // namespace marble
