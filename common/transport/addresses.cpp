#include "common/transport/addresses.h"

#include "common/base/parse_number.h"
#include "common/net/arena_code.h"
#include "common/text/encoding.h"
#include "common/text/escape.h"
#include "common/text/names.h"
#include "common/transport/endpoint.h"

#include <asio/io_context.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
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

/// Letters outside ASCII pass, since the name service may know such a name.
bool is_host_character(unsigned char character) {
    return character >= 0x80 || std::isalnum(character) != 0 ||
           std::string_view{".-_:%"}.find(static_cast<char>(character)) != std::string_view::npos;
}

/// Takes off what chat programs and browsers add to an address: invisible characters, quotes, a scheme, and a
/// slash or full stop at the end.
std::string without_wrapping(std::string_view pasted) {
    constexpr std::size_t max_characters = 1000;
    std::string text = sanitize_text(pasted, max_characters);
    for (const std::string_view mark : {"\"", "'", "`", "<", ">", "\u201c", "\u201d"}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
            text.erase(at, mark.size());
        }
    }
    if (const std::size_t scheme = text.find("://");
        scheme != std::string::npos && scheme + 1 == text.find('/')) {
        text.erase(0, scheme + 3);
    }
    // A host's name may end in a dot, which then means something to the name service.
    const bool has_port_or_code = text.find_first_of(":/") != std::string::npos;
    text.erase(text.find_last_not_of(has_port_or_code ? "/ ." : "/ ") + 1);
    return text;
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

Result<HostPort> parse_host_port(std::string_view text, std::optional<std::uint16_t> fallback_port) {
    text = trim(text);
    const auto wrong = [&](std::string_view cause) {
        return Error{fmt::format("\"{}\" is not an address: {}", printable(text), cause)};
    };
    std::string_view host = text;
    std::optional<std::string_view> port;
    if (text.starts_with('[')) {
        const std::size_t close = text.find(']');
        if (close == std::string_view::npos || (close + 1 < text.size() && text[close + 1] != ':')) {
            return wrong("write an IPv6 address with a port as [::1]:28420");
        }
        host = text.substr(1, close - 1);
        port = close + 1 < text.size() ? std::optional{text.substr(close + 2)} : std::nullopt;
    } else if (std::ranges::count(text, ':') == 1) {
        host = text.substr(0, text.find(':'));
        port = text.substr(host.size() + 1);
    }
    if (host.empty() || text.find('/') != std::string_view::npos) {
        return wrong("write it as HOST or HOST:PORT");
    }
    // The C library takes "*" as a name for this machine.
    if (host != "*" && !std::ranges::all_of(host, is_host_character)) {
        return wrong("a host is a name or numbers, with no spaces or other signs");
    }
    if (!port) {
        return fallback_port ? Result{HostPort{std::string{host}, *fallback_port}}
                             : wrong("write it as HOST:PORT");
    }
    const auto number = parse_number<std::uint16_t>(*port);
    return number ? Result{HostPort{std::string{host}, *number}}
                  : wrong("the port must be a number up to 65535");
}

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

Result<Invite> parse_invite(std::string_view pasted) {
    const std::string unwrapped = without_wrapping(pasted);
    const std::string_view text = unwrapped;
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) {
        const auto server = parse_host_port(text, default_port);
        return server ? Result{Invite{*server}} : server.error();
    }
    const auto server = parse_host_port(text.substr(0, slash), default_port);
    const auto code = read_arena_code(trim(text.substr(text[slash + 1] == '#' ? slash + 2 : slash + 1)));
    if (server && !code) {
        return Error{fmt::format("\"{}\" is not an invite: the code after the slash has {} letters and "
                                 "digits, and no 0, 1, I, L or O",
                                 printable(text), arena_code_size)};
    }
    return server ? Result{Invite{*server, *code}} : server.error();
}

Address ipv4_loopback(std::uint16_t port) {
    return to_address(asio::ip::address_v4::loopback(), port);
}

std::string to_string(const HostPort& target) {
    const std::string host = printable(target.host);
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, target.port)
                                               : fmt::format("[{}]:{}", host, target.port);
}

std::string to_string(const Address& address) {
    return to_string(HostPort{to_endpoint(address).address().to_string(), address.port});
}

std::string to_string(const AddressRange& range) {
    return fmt::format("{}/{}", to_endpoint(range.first).address().to_string(),
                       range.bits - (is_ipv4(range.first) ? ipv4_offset_bits : 0));
}

} // namespace marble::inline transport
