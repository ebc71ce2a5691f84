// The networks that this machine is on.
#pragma once

#include "common/net/datagram.h"

#include <optional>
#include <vector>

namespace marble {

struct Network {
    Address own;
    /// IPv4 only.
    std::optional<Address> broadcast;
};

/// Those that are up, IPv4 first; without loopback, and without addresses that only work with an interface's
/// name. Empty on a system that cannot tell.
std::vector<Network> local_networks();

/// Whether the internet cannot reach the address, as with 192.168.0.1.
bool is_private(const Address& address);

} // namespace marble
