// Whom a ban is for, as admins write it and as it is stored.
#pragma once

#include "server/core/sanctions.h"

#include <optional>
#include <string>

namespace marble {

/// An identity in 64 hex digits, an address, or a range such as `192.0.2.0/24`.
std::optional<Subject> parse_subject(const std::string& text);

std::string to_string(const Subject& subject);

} // namespace marble
