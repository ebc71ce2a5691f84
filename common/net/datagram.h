// What the server and client cores take and give: datagrams, and the time. Neither needs a socket or a clock.
#pragma once

#include "common/base/bytes.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace marble::inline net {

inline constexpr std::uint16_t default_port = 28420;
/// A game that is hosted takes the first free one of so many ports, and a search of the network asks them
/// all.
inline constexpr std::uint16_t usual_ports = 4;

/// Monotonic time since some fixed moment. Tests pass in virtual time.
using Time = std::chrono::microseconds;

/// What carries the datagrams of an address.
enum class TransportKind : std::uint8_t { Udp, WebRtc, WebSocket, Memory };
inline std::string_view transport_name(TransportKind kind) {
    constexpr std::array<std::string_view, 4> names{"udp", "webrtc", "websocket", "memory"};
    return names[static_cast<std::size_t>(kind)];
}

/// On every transport the IP address is the peer's real one, so limits and bans work the same on all.
struct Address {
    /// IPv4 addresses are kept in their IPv6 form, ::ffff:a.b.c.d.
    std::array<std::uint8_t, 16> ip{};
    std::uint16_t port = 0;
    TransportKind transport = TransportKind::Udp;
    /// The interface of a link-local IPv6 address.
    std::uint32_t scope = 0;

    friend auto operator<=>(const Address&, const Address&) = default;
};

inline bool is_ipv4(const Address& address) {
    constexpr std::array<std::uint8_t, 12> prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
    return std::equal(prefix.begin(), prefix.end(), address.ip.begin());
}

inline bool is_loopback(const Address& address) {
    constexpr std::array<std::uint8_t, 16> v6{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    return is_ipv4(address) ? address.ip[12] == 127 : address.ip == v6;
}

/// Returns the part of an address that stands for one household: in IPv6 its /64.
inline ByteView network_of(const Address& address) {
    return ByteView{address.ip}.first(is_ipv4(address) ? 16 : 8);
}

/// A CIDR range: all addresses of one family that begin with the same `bits`, counted in the IPv6 form.
struct AddressRange {
    AddressRange(const Address& address, std::size_t prefix_bits) : bits(prefix_bits) {
        for (std::size_t byte = 0; 8 * byte < bits; ++byte) {
            first.ip[byte] = static_cast<std::uint8_t>(
                address.ip[byte] & (0xff00U >> std::min<std::size_t>(bits - 8 * byte, 8)));
        }
    }

    bool contains(const Address& address) const {
        return is_ipv4(address) == is_ipv4(first) && AddressRange{address, bits} == *this;
    }

    friend auto operator<=>(const AddressRange&, const AddressRange&) = default;

    Address first;
    std::size_t bits;
};

struct Datagram {
    /// The address that the datagram came from, or goes to.
    Address peer;
    DatagramBytes bytes;
    /// The address of this machine that the peer talks to. All zero lets the system choose.
    Address local{};
};

} // namespace marble::inline net
