// The settings on disk, as TOML that may be edited by hand.
#pragma once

#include "client/store/settings.h"
#include "common/base/result.h"

#include <filesystem>
#include <optional>
#include <string>

namespace marble {

inline constexpr int settings_format = 1;

struct LoadedSettings {
    Settings settings;
    /// For the player, if the file was not in order.
    std::optional<std::string> message{};
    /// False if saving would destroy something: a file from a newer version, or one that could not be set
    /// aside.
    bool may_save = true;
};

/// With no file, the defaults. A file with any fault is renamed and so kept; what could be read of it is
/// used, and saved in its place.
LoadedSettings load_settings(const std::filesystem::path& file);

std::optional<Error> save_settings(const std::filesystem::path& file, const Settings& settings);

} // namespace marble
