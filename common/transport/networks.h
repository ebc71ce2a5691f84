// The networks that this machine is on.
#pragma once

#include "common/net/datagram.h"

#include <optional>
#include <vector>

namespace marble::inline transport {

struct Network {
    Address own;
    /// Only an IPv4 network has a broadcast address.
    std::optional<Address> broadcast;
};

/// Lists the networks that are up, IPv4 first, without loopback and link-local addresses.
std::vector<Network> local_networks();

/// Returns the address at which others are most likely to reach a socket that is bound to `bound`.
Address reachable_address(const Address& bound);

/// Returns true if the internet cannot reach the address, as with 192.168.0.1.
bool is_private(const Address& address);

} // namespace marble::inline transport
