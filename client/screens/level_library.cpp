#include "client/screens/level_library.h"

#include "common/level/library.h"
#include "common/os/user_folders.h"
#include "common/text/printable.h"
#include "server/host/level_loading.h"

namespace marble::client {

const Result<server::Rotation>& LevelLibrary::rotation(const Warn& warn) {
    if (!rotation_) {
        rotation_ = load(warn);
    }
    return *rotation_;
}

void LevelLibrary::forget() {
    if (sources_.empty()) {
        rotation_.reset();
    }
}

bool LevelLibrary::follow_files(Time now, const Warn& warn) {
    if (!watch_.has_changed(now)) {
        return false;
    }
    auto loaded = load(warn);
    fault_ = loaded ? std::nullopt : std::optional{loaded.error()};
    if (fault_) {
        print_warning(fault_->message);
    } else {
        rotation_ = std::move(loaded);
    }
    return !fault_;
}

Result<server::Rotation> LevelLibrary::load(const Warn& warn) {
    auto rotation = server::load_rotation(sources_, mode_, warn);
    own_.clear();
    if (!rotation || !sources_.empty()) {
        return rotation;
    }
    // One that is still being made must not keep the others from being played.
    server::Levels all;
    std::ranges::transform(*rotation, std::back_inserter(all),
                           [](const auto& entry) { return entry->setup.level; });
    for (const std::filesystem::path& file : level_files_in(user_level_folder().value_or(""))) {
        const auto parsed = load_level(file);
        if (!parsed) {
            warn(parsed.error().message);
            continue;
        }
        const auto level = server::add_level(all, parsed->level);
        if (const auto entries = server::make_rotation(
                {level}, mode_.empty() ? std::vector<std::string>{} : std::vector{mode_}, Tuning{})) {
            own_.push_back(level);
            rotation->insert(rotation->end(), entries->begin(), entries->end());
        }
    }
    return rotation;
}

} // namespace marble::client
