// Sends and receives with the local address attached, which Asio has no call for.
//
// A machine may have several addresses. A socket bound to all of them must answer from the one that was
// asked, or the client's firewall drops the answer. Where this is not implemented, the system chooses.
#pragma once

#include "common/net/datagram.h"

#include <asio/ip/udp.hpp>

#include <optional>

namespace marble::inline transport {

void report_local_address(asio::ip::udp::socket& socket, bool v6);

/// Fills in both addresses of `datagram`, and returns the size. It returns nothing if there is nothing to
/// read.
std::optional<std::size_t> receive_with_local_address(asio::ip::udp::socket& socket,
                                                      std::span<std::uint8_t> buffer, Datagram& datagram);

void send_from_local_address(asio::ip::udp::socket& socket, bool v6, const Datagram& datagram);

} // namespace marble::inline transport
