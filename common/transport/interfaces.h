// Asks the system for the addresses of this machine's network interfaces.
#pragma once

#include "common/transport/endpoint.h"

#include <cstring>
#include <optional>
#include <vector>

namespace marble::inline transport {

struct InterfaceAddress {
    Address address;
    /// How many bits of the address name a host, if this is an IPv4 network that has broadcasts.
    std::optional<std::size_t> broadcast_host_bits{};
};

/// Lists the addresses of the interfaces that are up, without loopback.
std::vector<InterfaceAddress> interface_addresses();

/// Converts an IPv4 or IPv6 address of the system's.
inline Address to_address(const sockaddr& given) {
    asio::ip::udp::endpoint endpoint;
    std::memcpy(endpoint.data(), &given,
                given.sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
    return to_address(endpoint);
}

} // namespace marble::inline transport
