// Converts between our addresses and Asio's. Only this folder includes it, since Asio is slow to compile.
#pragma once

#include "common/net/datagram.h"

#include <asio/ip/udp.hpp>

namespace marble::inline transport {

inline Address to_address(const asio::ip::address& ip, std::uint16_t port) {
    const auto v6 = ip.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, ip.to_v4()) : ip.to_v6();
    return {v6.to_bytes(), port, TransportKind::Udp, static_cast<std::uint32_t>(v6.scope_id())};
}

inline Address to_address(const asio::ip::udp::endpoint& endpoint) {
    return to_address(endpoint.address(), endpoint.port());
}

/// Converts an address. An IPv6 socket wants even IPv4 peers in IPv6 form.
inline asio::ip::udp::endpoint to_endpoint(const Address& address, bool keep_v6_form = false) {
    const asio::ip::address_v6 v6{address.ip, address.scope};
    if (v6.is_v4_mapped() && !keep_v6_form) {
        return {asio::ip::make_address_v4(asio::ip::v4_mapped, v6), address.port};
    }
    return {v6, address.port};
}

} // namespace marble::inline transport
