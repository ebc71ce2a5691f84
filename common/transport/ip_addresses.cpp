// The part of addresses.h that needs the system: looking up names, and IP addresses as text.
#include "common/base/parse_number.h"
#include "common/text/escape.h"
#include "common/transport/addresses.h"
#include "common/transport/endpoint.h"

#include <asio/io_context.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <thread>

namespace marble::inline transport {
namespace {

constexpr std::chrono::seconds resolve_limit{5};
constexpr std::size_t max_addresses = 8;
/// Where an IPv4 address begins within its IPv6 form.
constexpr std::size_t ipv4_offset_bits = 96;

Error not_found(const HostPort& target, std::string_view cause) {
    return {fmt::format("cannot find the host \"{}\" ({}); check the spelling and your network",
                        printable(target.host), cause)};
}

Result<std::vector<Address>> look_up(const HostPort& target) {
    asio::io_context context;
    asio::ip::udp::resolver resolver{context};
    asio::error_code error;
    std::vector<Address> addresses;
    for (const auto& entry : resolver.resolve(target.host, std::to_string(target.port),
                                              asio::ip::resolver_base::numeric_service, error)) {
        const Address address = to_address(entry.endpoint());
        if (addresses.size() < max_addresses && std::ranges::find(addresses, address) == addresses.end()) {
            addresses.push_back(address);
        }
    }
    if (addresses.empty()) {
        return not_found(target, error == asio::error::host_not_found_try_again
                                     ? "the name service gave no answer"
                                     : "no such name");
    }
    return addresses;
}

} // namespace

Result<std::vector<Address>> resolve(const HostPort& target) {
    asio::error_code not_numeric;
    const auto ip = asio::ip::make_address(target.host, not_numeric);
    if (!not_numeric) {
        return std::vector{to_address(ip, target.port)};
    }
    // The system's look-up cannot be cancelled, so it gets a thread that can be left behind.
    std::promise<Result<std::vector<Address>>> promise;
    auto answer = promise.get_future();
    std::thread{[target, promise = std::move(promise)]() mutable {
        promise.set_value(look_up(target));
    }}.detach();
    if (answer.wait_for(resolve_limit) != std::future_status::ready) {
        return not_found(target, "the name service gave no answer");
    }
    return answer.get();
}

std::optional<Address> parse_ip(const std::string& text) {
    asio::error_code error;
    const asio::ip::address ip = asio::ip::make_address(text, error);
    return error ? std::nullopt : std::optional{to_address(ip, 0)};
}

std::optional<AddressRange> parse_range(const std::string& text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos) {
        const auto where = parse_host_port(text, 0);
        const auto single = where ? parse_ip(where->host) : std::nullopt;
        return single ? std::optional{AddressRange{*single, 8 * network_of(*single).size()}} : std::nullopt;
    }
    const auto address = parse_ip(text.substr(0, slash));
    if (!address) {
        return std::nullopt;
    }
    const std::size_t offset = text.find(':') == std::string::npos ? ipv4_offset_bits : 0;
    const auto bits = parse_number<std::size_t>(text.substr(slash + 1), 0, 8 * address->ip.size() - offset);
    return bits ? std::optional{AddressRange{*address, offset + *bits}} : std::nullopt;
}

std::string ip_to_string(const Address& address) {
    return to_endpoint(address).address().to_string();
}

std::string to_string(const Address& address) {
    return to_string(HostPort{ip_to_string(address), address.port});
}

std::string to_string(const AddressRange& range) {
    return fmt::format("{}/{}", ip_to_string(range.first),
                       range.bits - (is_ipv4(range.first) ? ipv4_offset_bits : 0));
}

} // namespace marble::inline transport
