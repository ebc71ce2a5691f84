// What a server counts from its start, for its metrics.
#pragma once

#include "common/net/messages.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace marble::server {

struct TimeHistogram {
    /// The upper ends of all buckets but the last.
    using Bounds = std::array<Time, 9>;

    void observe(Time time) {
        ++counts[static_cast<std::size_t>(std::lower_bound(bounds.begin(), bounds.end(), time) -
                                          bounds.begin())];
        sum += time;
    }

    Bounds bounds;
    std::array<std::uint64_t, Bounds{}.size() + 1> counts{};
    Time sum{};
};

/// Why a datagram was dropped.
enum class DropReason : std::uint8_t {
    TooLarge,
    Malformed,
    UnknownSession,
    NotAuthentic,
    OtherVersion,
    BadCookie,
    BadHandshake,
    RateLimited
};

inline constexpr std::array<std::string_view, 8> drop_reason_names{
    "too_large",     "malformed",  "unknown_session", "not_authentic",
    "other_version", "bad_cookie", "bad_handshake",   "rate_limited"};

/// The names are indexed by `DisconnectReason`.
inline constexpr std::array<std::string_view, 13> disconnect_reason_names{
    "quit",   "shut_down", "full",     "address_full",  "wrong_password",   "replaced", "voted_out",
    "kicked", "banned",    "draining", "no_such_arena", "no_private_arena", "removed"};
static_assert(disconnect_reason_names.size() == static_cast<std::size_t>(DisconnectReason::Removed) + 1);

struct TrafficCounter {
    void add(const Datagram& datagram) {
        ++datagrams;
        bytes += datagram.bytes.size();
    }

    std::uint64_t datagrams = 0;
    /// Bytes are UDP payload.
    std::uint64_t bytes = 0;
};

struct ServerCounters {
    static constexpr TimeHistogram::Bounds tick_bounds{Time{100},    Time{250},    Time{500},
                                                       Time{1000},   Time{2500},   Time{5000},
                                                       Time{10'000}, Time{25'000}, Time{100'000}};

    void count_drop(DropReason why, std::uint64_t count = 1) {
        dropped[static_cast<std::size_t>(why)] += count;
    }

    TrafficCounter received;
    TrafficCounter sent;
    std::array<std::uint64_t, drop_reason_names.size()> dropped{};
    /// How many packets clients have sent, going by their numbers, and how many of those came.
    std::uint64_t packets_expected = 0;
    std::uint64_t packets_arrived = 0;
    /// The loss is the difference of those two, except that it never falls when a packet comes late.
    std::uint64_t packets_lost = 0;

    std::uint64_t joins = 0;
    std::array<std::uint64_t, disconnect_reason_names.size()> rejected{};
    std::uint64_t rounds = 0;
    /// The clients that were relayed input as of the last tick, and those that had to go without.
    std::size_t relay_clients = 0;
    std::size_t relay_clients_shed = 0;

    /// Ticks that began a whole tick late or more, and those that were given up after a stall.
    std::uint64_t overruns = 0;
    std::uint64_t ticks_skipped = 0;
    TimeHistogram tick_lateness{tick_bounds};
    TimeHistogram tick_time{tick_bounds};
    /// Each client's ping is observed once a second.
    TimeHistogram ping{{Time{10'000}, Time{25'000}, Time{50'000}, Time{75'000}, Time{100'000}, Time{150'000},
                        Time{200'000}, Time{300'000}, Time{500'000}}};
};

} // namespace marble::server
