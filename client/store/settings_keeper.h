// Loads the user's settings, and saves them again when they have changed.
#pragma once

#include "client/store/settings_file.h"

namespace marble {

class SettingsKeeper {
public:
    /// With no file, nothing is remembered.
    explicit SettingsKeeper(std::optional<std::filesystem::path> file);

    const LoadedSettings& loaded() const { return loaded_; }

    /// Saves them if they differ from those saved last. A failure is reported once.
    std::optional<Error> keep(const Settings& settings);

private:
    std::optional<std::filesystem::path> file_;
    LoadedSettings loaded_;
    Settings saved_;
    bool has_failed_ = false;
};

} // namespace marble
