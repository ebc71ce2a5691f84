// Reads and writes whom a ban is for, as admins write it and as it is stored.
#pragma once

#include "server/core/ban_list.h"

#include <optional>
#include <string>

namespace marble::server {

/// Reads an identity in 64 hex digits, an address, or a range such as `192.0.2.0/24`.
std::optional<BanTarget> parse_ban_target(const std::string& text);

/// Returns true for a range wider than /8, or /16 in IPv6, which is more likely a slip than meant.
bool is_too_wide(const BanTarget& ban_target);
std::string to_string(const BanTarget& ban_target);

} // namespace marble::server
