// Converts between our addresses and Boost.Asio's. Only this folder includes it.
#pragma once

#include "common/net/datagram.h"

#include <boost/asio/ip/tcp.hpp>

namespace marble::inline http {

inline boost::asio::ip::tcp::endpoint to_tcp_endpoint(const Address& address) {
    const boost::asio::ip::address_v6 v6{address.ip, address.scope};
    if (v6.is_v4_mapped()) {
        return {boost::asio::ip::make_address_v4(boost::asio::ip::v4_mapped, v6), address.port};
    }
    return {v6, address.port};
}

inline Address from_tcp_endpoint(const boost::asio::ip::tcp::endpoint& endpoint) {
    namespace ip = boost::asio::ip;
    const ip::address given = endpoint.address();
    return {(given.is_v4() ? ip::make_address_v6(ip::v4_mapped, given.to_v4()) : given.to_v6()).to_bytes(),
            endpoint.port()};
}

} // namespace marble::inline http
