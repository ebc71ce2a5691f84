#include "client/store/settings_keeper.h"

#include <utility>

namespace marble {

SettingsKeeper::SettingsKeeper(std::optional<std::filesystem::path> file, KeyboardLayout layout)
    : file_(std::move(file)), layout_(std::move(layout)),
      loaded_(file_ ? load_settings(*file_, layout_) : LoadedSettings{}), saved_(loaded_.settings) {}

std::optional<Error> SettingsKeeper::keep(const Settings& settings) {
    if (!file_ || !loaded_.may_save || settings == saved_) {
        return std::nullopt;
    }
    const auto error = save_changed_settings(*file_, saved_, settings, layout_);
    if (!error) {
        saved_ = settings;
    }
    return error && !std::exchange(has_failed_, true)
               ? std::optional{Error{"The settings were not saved: " + error->message}}
               : std::nullopt;
}

} // namespace marble
