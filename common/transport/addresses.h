// Network addresses as people write them.
#pragma once

#include "common/base/result.h"
#include "common/net/datagram.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace marble::inline transport {

struct HostPort {
    std::string host;
    std::uint16_t port = 0;
};

/// Reads `host`, `host:port`, `[IPv6]:port` or a bare IPv6 address. With no default, a port is required.
Result<HostPort> parse_host_port(std::string_view text, std::optional<std::uint16_t> fallback_port);

/// Returns every address of the host, and at least one. It gives up after a few seconds if the name service
/// is silent.
Result<std::vector<Address>> resolve(const HostPort& target);

/// Reads an address in numbers, with no port. No name is looked up.
std::optional<Address> parse_ip(const std::string& text);

/// Reads a range such as `192.0.2.0/24`. A single address, with or without a port, stands for its household,
/// which in IPv6 is the /64.
std::optional<AddressRange> parse_range(const std::string& text);

Address ipv4_loopback(std::uint16_t port);

std::string to_string(const HostPort& target);
std::string to_string(const Address& address);
/// Returns the address without its port, and without brackets.
std::string ip_to_string(const Address& address);
std::string to_string(const AddressRange& range);

} // namespace marble::inline transport
