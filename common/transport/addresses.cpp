#include "common/transport/addresses.h"

#include "common/base/parse_number.h"
#include "common/text/encoding.h"
#include "common/text/escape.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace marble::inline transport {
namespace {

/// Letters outside ASCII pass, since the name service may know such a name.
bool is_host_character(unsigned char character) {
    return character >= 0x80 || std::isalnum(character) != 0 ||
           std::string_view{".-_:%"}.find(static_cast<char>(character)) != std::string_view::npos;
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

Address ipv4_loopback(std::uint16_t port) {
    return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 127, 0, 0, 1}, port};
}

std::string to_string(const HostPort& target) {
    const std::string host = printable(target.host);
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, target.port)
                                               : fmt::format("[{}]:{}", host, target.port);
}

} // namespace marble::inline transport
