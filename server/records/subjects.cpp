#include "server/records/subjects.h"

#include "common/udp/addresses.h"

namespace marble {

std::optional<Subject> parse_subject(const std::string& text) {
    if (const auto identity = key_from_hex(text)) {
        return *identity;
    }
    return parse_range(text);
}

std::string to_string(const Subject& subject) {
    const auto* identity = std::get_if<PublicKey>(&subject);
    return identity != nullptr ? to_hex(*identity) : to_string(std::get<AddressRange>(subject));
}

} // namespace marble
