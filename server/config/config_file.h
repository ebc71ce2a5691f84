// Reads the server's TOML file, and writes the commented one that an admin starts from.
#pragma once

#include "server/config/settings.h"

#include <string>
#include <string_view>

namespace marble {

inline constexpr std::size_t max_config_bytes = 65'536;

/// It checks the keys and the kinds of their values. `apply_settings` checks the values themselves.
Result<Givens> parse_config(std::string_view bytes, const std::filesystem::path& file);

/// Every setting with its meaning and its default, commented out.
std::string example_config();

} // namespace marble
