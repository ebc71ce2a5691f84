// Reads the server's TOML file, and writes the commented one that an admin starts from.
#pragma once

#include "server/config/settings.h"

#include <string>
#include <string_view>

namespace marble::server {

inline constexpr std::size_t max_config_bytes = 65'536;

/// Parses the file, and checks the keys and the kinds of their values. `apply_settings` checks the values
/// themselves.
Result<RawSettings> parse_config(std::string_view bytes, const std::filesystem::path& file);

/// Returns every setting with its meaning and its default, commented out.
std::string example_config();

} // namespace marble::server
