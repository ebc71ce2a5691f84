#include "server/records/subjects.h"

#include "common/udp/addresses.h"

namespace marble {

std::optional<Subject> parse_subject(const std::string& text) {
    if (const auto identity = key_from_hex(text)) {
        return *identity;
    }
    return parse_range(text);
}

bool is_too_wide(const Subject& subject) {
    constexpr std::size_t widest_ipv4_bits = 96 + 8;
    constexpr std::size_t widest_ipv6_bits = 16;
    const auto* range = std::get_if<AddressRange>(&subject);
    return range != nullptr && range->bits < (is_ipv4(range->first) ? widest_ipv4_bits : widest_ipv6_bits);
}

std::string to_string(const Subject& subject) {
    const auto* identity = std::get_if<PublicKey>(&subject);
    return identity != nullptr ? to_hex(*identity) : to_string(std::get<AddressRange>(subject));
}

} // namespace marble
