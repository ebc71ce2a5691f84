#include "client/store/settings_keeper.h"

#include <utility>

namespace marble {

SettingsKeeper::SettingsKeeper(std::optional<std::filesystem::path> file)
    : file_(std::move(file)), loaded_(file_ ? load_settings(*file_) : LoadedSettings{}),
      saved_(loaded_.settings) {}

std::optional<Error> SettingsKeeper::keep(const Settings& settings) {
    if (!file_ || !loaded_.may_save || settings == saved_) {
        return std::nullopt;
    }
    saved_ = settings;
    const auto error = save_settings(*file_, settings);
    return error && !std::exchange(has_failed_, true)
               ? std::optional{Error{"The settings were not saved: " + error->message}}
               : std::nullopt;
}

} // namespace marble
