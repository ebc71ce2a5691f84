#include "client/lan/server_browser.h"

#include "common/transport/addresses.h"

#include <algorithm>

namespace marble::client {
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
    networks_ = local_networks();
    for (const Network& network : networks_) {
        if (network.broadcast) {
            targets.push_back(*network.broadcast);
        }
    }
    targets.push_back(ipv4_loopback(0));
    for (Address target : targets) {
        for (target.port = default_port; target.port < default_port + usual_ports; ++target.port) {
            socket_->send({target, write_connectionless({our_version(), InfoRequest{nonce_}})});
        }
    }
}

void ServerBrowser::hear(const Datagram& datagram, Time now) {
    auto connectionless = read_connectionless(datagram.bytes);
    if (!connectionless || !asked_at_) {
        return;
    }
    FoundServer found{datagram.peer, {}, now - *asked_at_, now};
    if (const ServerInfo* server_info =
            connectionless->message ? std::get_if<ServerInfo>(&*connectionless->message) : nullptr;
        server_info != nullptr && server_info->nonce == nonce_) {
        found.server_info = *server_info;
        sanitize(found.server_info);
    } else if (!is_compatible(connectionless->version)) {
        found.other_version = connectionless->version;
    } else {
        return;
    }
    const auto known =
        std::ranges::find_if(servers_, [&](const FoundServer& server) { return is_same(server, found); });
    if (known != servers_.end()) {
        // An answer waits for the server's tick and for our frame, so the quickest is nearest to the truth.
        *known = {known->address, found.server_info, std::min(known->ping, found.ping), now,
                  found.other_version};
    } else if (servers_.size() < max_servers) {
        servers_.push_back(found);
    }
}

/// A server of another version gives no id, but one on this machine answers at each of the machine's
/// addresses.
bool ServerBrowser::is_same(const FoundServer& a, const FoundServer& b) const {
    if (!a.other_version || !b.other_version) {
        return !a.other_version && !b.other_version && a.server_info.server == b.server_info.server;
    }
    const auto is_here = [&](const Address& address) {
        return is_loopback(address) || std::ranges::any_of(networks_, [&](const Network& network) {
                   return network.own.ip == address.ip;
               });
    };
    return a.address == b.address ||
           (a.address.port == b.address.port && is_here(a.address) && is_here(b.address));
}

} // namespace marble::client
