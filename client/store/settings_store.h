// Loads the user's settings, and saves them again when they have changed.
#pragma once

#include "client/store/settings_file.h"

namespace marble::client {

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
