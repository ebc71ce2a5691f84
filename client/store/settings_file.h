// The settings on disk, as TOML that may be edited by hand.
#pragma once

#include "client/store/settings.h"
#include "common/base/result.h"

#include <filesystem>
#include <optional>
#include <string>

namespace marble {

/// Format 2 names keys by their position, and has the gamepad's buttons.
inline constexpr int settings_format = 2;

struct LoadedSettings {
    Settings settings;
    /// For the player, if the file was not in order.
    std::optional<std::string> message{};
    /// False if saving would destroy something: a file from a newer version, or one that could not be set
    /// aside.
    bool may_save = true;
};

/// With no file, the defaults. Of a file with any fault a copy is kept; what could be read of it is used, and
/// saved in its place. `layout` gives the keys of a file of format 1 their meaning.
LoadedSettings load_settings(const std::filesystem::path& file, const KeyboardLayout& layout = {});
std::optional<Error> save_settings(const std::filesystem::path& file, const Settings& settings);
/// Saves only what differs between `before` and `after`, so that what another window has saved meanwhile
/// stays.
std::optional<Error> save_changed_settings(const std::filesystem::path& file, const Settings& before,
                                           Settings after, const KeyboardLayout& layout);

} // namespace marble
