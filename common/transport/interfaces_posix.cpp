#include "common/transport/interfaces.h"

#include <ifaddrs.h>
#include <net/if.h>

#include <bit>
#include <memory>

namespace marble::inline transport {

std::vector<InterfaceAddress> interface_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list{first, freeifaddrs};
    std::vector<InterfaceAddress> addresses;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        constexpr unsigned working = IFF_UP | IFF_RUNNING;
        const int family = entry->ifa_addr != nullptr ? entry->ifa_addr->sa_family : AF_UNSPEC;
        if ((entry->ifa_flags & (working | IFF_LOOPBACK)) != working ||
            (family != AF_INET && family != AF_INET6)) {
            continue;
        }
        addresses.push_back({to_address(*entry->ifa_addr)});
        if (family == AF_INET && (entry->ifa_flags & IFF_BROADCAST) != 0 && entry->ifa_netmask != nullptr) {
            addresses.back().broadcast_host_bits =
                std::popcount(~reinterpret_cast<const sockaddr_in*>(entry->ifa_netmask)->sin_addr.s_addr);
        }
    }
    return addresses;
}

} // namespace marble::inline transport
