// Where this user's files go, following the XDG base directories. Nothing if there is no home folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace marble {

/// With `~/` at its start spelled out, as a shell would.
std::string with_home(const std::string& path);

/// For what must not be lost, such as keys.
std::optional<std::filesystem::path> user_data_folder();

/// For the levels that they make.
std::optional<std::filesystem::path> user_level_folder();

/// For a dedicated server that is given no other.
std::optional<std::filesystem::path> default_server_folder();

/// For settings.
std::optional<std::filesystem::path> user_config_folder();

/// For what can be fetched again.
std::optional<std::filesystem::path> user_cache_folder();

} // namespace marble
