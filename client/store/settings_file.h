// The settings on disk, as TOML that may be edited by hand.
#pragma once

#include "client/store/settings.h"
#include "common/base/result.h"

#include <filesystem>
#include <optional>
#include <string>

namespace marble::client {

/// Format 2 names keys by their position, and has the gamepad's buttons.
inline constexpr int settings_format = 2;

struct LoadedSettings {
    Settings settings;
    /// The message tells the player what was wrong with the file, if anything.
    std::optional<std::string> message{};
    /// This is false if saving would destroy something: a file from a newer version, or one that could not be
    /// set aside.
    bool may_save = true;
};

/// Loads the settings, or the defaults if there is no file. Of a file with any fault a copy is kept; what
/// could be read of it is used, and saved in its place. `layout` gives the keys of a file of format 1 their
/// meaning.
LoadedSettings load_settings(const std::filesystem::path& file, const KeyboardLayout& layout = {});
std::optional<Error> save_settings(const std::filesystem::path& file, const Settings& settings);
/// Saves only what differs between `before` and `after`, so that what another window has saved meanwhile
/// stays.
std::optional<Error> save_changed_settings(const std::filesystem::path& file, const Settings& before,
                                           Settings after, const KeyboardLayout& layout);

/// Loads the user's settings, and saves them again when they have changed.
class SettingsStore {
public:
    /// With no file, nothing is remembered.
    explicit SettingsStore(std::optional<std::filesystem::path> file, KeyboardLayout layout = {});

    const LoadedSettings& loaded() const { return loaded_; }

    /// Saves what has changed since the last save, and nothing else. A failure is reported once.
    std::optional<Error> keep(const Settings& settings);

private:
    std::optional<std::filesystem::path> file_;
    KeyboardLayout layout_;
    LoadedSettings loaded_;
    Settings saved_;
    bool has_failed_ = false;
};

} // namespace marble::client
