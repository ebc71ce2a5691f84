// Converts our addresses to Boost.Asio's. Only this folder includes it.
#pragma once

#include "common/net/datagram.h"

#include <boost/asio/ip/tcp.hpp>

namespace marble::server {

inline boost::asio::ip::tcp::endpoint to_tcp_endpoint(const Address& address) {
    const boost::asio::ip::address_v6 v6{address.ip, address.scope};
    if (v6.is_v4_mapped()) {
        return {boost::asio::ip::make_address_v4(boost::asio::ip::v4_mapped, v6), address.port};
    }
    return {v6, address.port};
}

} // namespace marble::server
