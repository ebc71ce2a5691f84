#include "common/transport/networks.h"

#include "common/transport/addresses.h"
#include "common/transport/interfaces.h"

#include <algorithm>

namespace marble::inline transport {

std::vector<Network> local_networks() {
    std::vector<Network> networks;
    for (const InterfaceAddress& entry : interface_addresses()) {
        Network network{entry.address, std::nullopt};
        if (entry.broadcast_host_bits) {
            network.broadcast = network.own;
            for (std::size_t bit = 0; bit < *entry.broadcast_host_bits; ++bit) {
                network.broadcast->ip[15 - bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
            }
        }
        if (network.own.ip[0] != 0xfe) {
            networks.push_back(network);
        }
    }
    std::ranges::stable_partition(networks, [](const Network& network) { return is_ipv4(network.own); });
    return networks;
}

Address reachable_address(const Address& bound) {
    if (bound.ip != Address{}.ip && bound.ip != parse_ip("0.0.0.0")->ip) {
        return bound;
    }
    const std::vector<Network> networks = local_networks();
    return {(networks.empty() ? ipv4_loopback(0) : networks.front().own).ip, bound.port};
}

bool is_private(const Address& address) {
    if (!is_ipv4(address)) {
        return address.ip[0] >> 5U != 1; // Only 2000::/3 is public.
    }
    const int first = address.ip[12];
    const int second = address.ip[13];
    const bool shared_by_provider = first == 100 && second / 64 == 1;
    return first == 0 || first == 10 || first == 127 || (first == 172 && second / 16 == 1) ||
           (first == 192 && second == 168) || (first == 169 && second == 254) || shared_by_provider;
}

} // namespace marble::inline transport
