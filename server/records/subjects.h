// Whom a ban is for, as admins write it and as it is stored.
#pragma once

#include "server/core/sanctions.h"

#include <optional>
#include <string>

namespace marble {

/// An identity in 64 hex digits, an address, or a range such as `192.0.2.0/24`.
std::optional<Subject> parse_subject(const std::string& text);

/// Returns true for a range wider than /8, or /16 in IPv6, which is more likely a slip than meant.
bool is_too_wide(const Subject& subject);
std::string to_string(const Subject& subject);

} // namespace marble
