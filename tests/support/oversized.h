// What a `UdpSocket` cannot do.
#pragma once

#include <cstdint>

namespace marble {

/// Sends a datagram that is over the game's limit to a port on loopback.
void send_oversized(std::uint16_t port);

} // namespace marble
