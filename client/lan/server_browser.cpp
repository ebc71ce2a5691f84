#include "client/lan/server_browser.h"

#include "common/net/greeting.h"
#include "common/udp/addresses.h"
#include "common/udp/networks.h"

#include <algorithm>

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr Time asking_interval = 1s;
constexpr Time forgotten_after = 4s;

} // namespace

ServerBrowser::ServerBrowser() : socket_(UdpSocket::open(*parse_ip("0.0.0.0"))) {
    if (socket_) {
        socket_->allow_broadcast();
    }
}

void ServerBrowser::update(Time now) {
    if (!socket_) {
        return;
    }
    socket_->receive_waiting([&](const Datagram& datagram) { hear(datagram, now); });
    std::erase_if(servers_,
                  [&](const FoundServer& server) { return now - server.last_heard > forgotten_after; });
    if (!asked_at_ || now - *asked_at_ >= asking_interval) {
        ask(now);
    }
}

void ServerBrowser::ask(Time now) {
    asked_at_ = now;
    nonce_ = first_64_bits(random_secret());
    std::vector<Address> targets;
    for (const Network& network : local_networks()) {
        if (network.broadcast) {
            targets.push_back(*network.broadcast);
        }
    }
    targets.push_back(ipv4_loopback(0));
    for (Address target : targets) {
        for (target.port = default_port; target.port < default_port + usual_ports; ++target.port) {
            socket_->send({target, write_greeting({our_version(), Query{nonce_}})});
        }
    }
}

void ServerBrowser::hear(const Datagram& datagram, Time now) {
    auto greeting = read_greeting(datagram.bytes);
    Advert* advert = greeting && greeting->message ? std::get_if<Advert>(&*greeting->message) : nullptr;
    if (advert == nullptr || advert->nonce != nonce_ || !asked_at_) {
        return;
    }
    clean(*advert);
    const FoundServer found{datagram.peer, *advert, now - *asked_at_, now};
    const auto known = std::find_if(servers_.begin(), servers_.end(), [&](const FoundServer& server) {
        return server.advert.server == advert->server;
    });
    if (known != servers_.end()) {
        // An answer waits for the server's tick and for our frame, so the quickest is nearest to the truth.
        *known = {known->address, found.advert, std::min(known->ping, found.ping), now};
    } else if (servers_.size() < max_servers) {
        servers_.push_back(found);
    }
}

} // namespace marble
