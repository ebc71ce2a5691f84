#include "server/records/ban_target.h"

#include "common/transport/addresses.h"

namespace marble::server {

std::optional<BanTarget> parse_ban_target(const std::string& text) {
    if (const auto identity = key_from_hex(text)) {
        return *identity;
    }
    return parse_range(text);
}

bool is_too_wide(const BanTarget& ban_target) {
    constexpr std::size_t widest_ipv4_bits = 96 + 8;
    constexpr std::size_t widest_ipv6_bits = 16;
    const auto* range = std::get_if<AddressRange>(&ban_target);
    return range != nullptr && range->bits < (is_ipv4(range->first) ? widest_ipv4_bits : widest_ipv6_bits);
}

std::string to_string(const BanTarget& ban_target) {
    const auto* identity = std::get_if<PublicKey>(&ban_target);
    return identity != nullptr ? to_hex(*identity) : to_string(std::get<AddressRange>(ban_target));
}

} // namespace marble::server
