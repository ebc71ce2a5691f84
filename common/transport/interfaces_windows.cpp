#include "common/transport/interfaces.h"

#include <iphlpapi.h>

namespace marble::inline transport {

std::vector<InterfaceAddress> interface_addresses() {
    constexpr ULONG wanted = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER |
                             GAA_FLAG_INCLUDE_GATEWAYS;
    std::vector<IP_ADAPTER_ADDRESSES> adapters;
    ULONG size = 0;
    ULONG outcome = ERROR_BUFFER_OVERFLOW;
    while (outcome == ERROR_BUFFER_OVERFLOW) {
        adapters.resize(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        outcome = GetAdaptersAddresses(AF_UNSPEC, wanted, nullptr, adapters.data(), &size);
    }
    std::vector<InterfaceAddress> addresses;
    for (const auto* adapter = outcome == NO_ERROR ? adapters.data() : nullptr; adapter != nullptr;
         adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) {
            continue;
        }
        for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
            InterfaceAddress found{to_address(*entry->Address.lpSockaddr)};
            if (entry->Address.lpSockaddr->sa_family == AF_INET && entry->OnLinkPrefixLength < 32) {
                found.broadcast_host_bits = 32U - entry->OnLinkPrefixLength;
            }
            // The adapters of virtual machines have no gateway, and friends cannot reach them.
            addresses.insert(adapter->FirstGatewayAddress != nullptr ? addresses.begin() : addresses.end(),
                             found);
        }
    }
    return addresses;
}

} // namespace marble::inline transport
