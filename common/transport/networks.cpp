#include "common/transport/networks.h"

#include "common/transport/addresses.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <cstring>
#include <memory>

namespace marble::inline transport {

namespace {

Address from_system(const sockaddr& given) {
    Address address = ipv4_loopback(0);
    if (given.sa_family == AF_INET) {
        std::memcpy(&address.ip[12], &reinterpret_cast<const sockaddr_in&>(given).sin_addr, 4);
    } else {
        std::memcpy(address.ip.data(), &reinterpret_cast<const sockaddr_in6&>(given).sin6_addr, 16);
    }
    return address;
}

} // namespace

std::vector<Network> local_networks() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list{first, freeifaddrs};
    std::vector<Network> networks;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        constexpr unsigned working = IFF_UP | IFF_RUNNING;
        const int family = entry->ifa_addr != nullptr ? entry->ifa_addr->sa_family : AF_UNSPEC;
        if ((entry->ifa_flags & (working | IFF_LOOPBACK)) != working ||
            (family != AF_INET && family != AF_INET6)) {
            continue;
        }
        Network network{from_system(*entry->ifa_addr), std::nullopt};
        if (family == AF_INET && (entry->ifa_flags & IFF_BROADCAST) != 0 && entry->ifa_netmask != nullptr) {
            const Address mask = from_system(*entry->ifa_netmask);
            network.broadcast = network.own;
            for (std::size_t byte = 12; byte < 16; ++byte) {
                network.broadcast->ip[byte] |= static_cast<std::uint8_t>(~mask.ip[byte]);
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
