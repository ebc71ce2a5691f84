#include "client/store/settings_store.h"

#include <utility>

namespace marble::client {

SettingsStore::SettingsStore(std::optional<std::filesystem::path> file, KeyboardLayout layout)
    : file_(std::move(file)), layout_(std::move(layout)),
      loaded_(file_ ? load_settings(*file_, layout_) : LoadedSettings{}), saved_(loaded_.settings) {}

std::optional<Error> SettingsStore::keep(const Settings& settings) {
    if (!file_ || !loaded_.may_save || settings == saved_) {
        return std::nullopt;
    }
    const auto error = save_changed_settings(*file_, saved_, settings, layout_);
    if (!error) {
        saved_ = settings;
    }
    if (!error || has_failed_) {
        return std::nullopt;
    }
    has_failed_ = true;
    return Error{"The settings were not saved: " + error->message};
}

} // namespace marble::client
