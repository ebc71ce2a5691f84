// Sends what a `UdpSocket` refuses to.
#pragma once

#include <cstdint>

namespace marble::test {

/// Sends a datagram that is over the game's limit to a port on loopback.
void send_oversized(std::uint16_t port);

} // namespace marble::test
