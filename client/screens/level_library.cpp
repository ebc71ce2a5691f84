#include "client/screens/level_library.h"

#include "client/store/kept_levels.h"
#include "common/level/library.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/text/escape.h"
#include "server/runtime/level_loading.h"

#include <algorithm>

namespace marble::client {

LevelLibrary::LevelLibrary(const PlayOptions& options, Notices& notices)
    : notices_(notices), sources_(options.levels), only_mode_(options.mode) {}

std::optional<Error> LevelLibrary::load() {
    const Loaded loaded = read(sources_, only_mode_);
    adopt(loaded);
    return loaded.rotation ? std::nullopt : std::optional{loaded.rotation.error()};
}

void LevelLibrary::refresh() {
    if (sources_.empty()) {
        start_loading();
    }
}

bool LevelLibrary::finish_loading() {
    const std::optional<Loaded> loaded = loading_.take();
    if (!loaded) {
        return false;
    }
    if (sources_.empty()) {
        notices_.report(loaded->rotation ? std::nullopt : std::optional{loaded->rotation.error()});
    } else if (loaded->rotation) {
        notices_.lasting_warning.clear();
        notices_.clear();
        if (loaded->warnings.empty()) {
            notices_.inform("The level was reloaded.");
        }
    } else {
        print_warning(loaded->rotation.error().message);
        notices_.lasting_warning = loaded->rotation.error().message + ". The last good version is in use.";
        return false;
    }
    adopt(*loaded);
    return true;
}

bool LevelLibrary::follow_files(Time now) {
    constexpr std::chrono::milliseconds poll_interval{250};
    if (sources_.empty()) {
        return false;
    }
    if (now - polled_at_ >= poll_interval && !loading_.is_pending()) {
        polled_at_ = now;
        if (std::string contents = file_contents(); contents != seen_contents_) {
            seen_contents_ = std::move(contents);
            start_loading();
        }
    }
    return finish_loading();
}

LevelLibrary::Loaded LevelLibrary::read(const std::vector<std::string>& sources, const std::string& mode) {
    Loaded loaded;
    loaded.rotation = server::load_rotation(
        sources, mode, [&](const std::string& text) { loaded.warnings.push_back(text); });
    loaded.with_extras = loaded.rotation ? *loaded.rotation : server::Rotation{};
    if (!loaded.rotation || !sources.empty()) {
        return loaded;
    }
    if (const auto extras = server::load_rotation({extra_level_folder().string()}, mode,
                                                  [](const std::string& /*text*/) {})) {
        loaded.with_extras.insert(loaded.with_extras.end(), extras->begin(), extras->end());
    }
    server::Levels levels;
    std::ranges::transform(loaded.with_extras, std::back_inserter(levels),
                           [](const auto& entry) { return entry->setup.level; });
    for (const std::filesystem::path& file : level_files_in(user_level_folder().value_or(""))) {
        // A level that is still being made must not keep the others from being played.
        const auto parsed = load_level(file);
        if (!parsed) {
            loaded.warnings.push_back(parsed.error().message);
            continue;
        }
        const auto level = server::add_level(levels, parsed->level);
        if (const auto entries = server::make_rotation(
                {level}, mode.empty() ? std::vector<std::string>{} : std::vector{mode}, Tuning{})) {
            loaded.rotation->insert(loaded.rotation->end(), entries->begin(), entries->end());
            loaded.with_extras.insert(loaded.with_extras.end(), entries->begin(), entries->end());
        }
    }
    return loaded;
}

void LevelLibrary::keep(const Level& level) {
    const auto is_the_same = [hash = level_hash(level)](const auto& entry) {
        return level_hash(*entry->setup.level) == hash;
    };
    if (std::ranges::any_of(with_extras_, is_the_same)) {
        notices_.inform("You have this level already.");
        return;
    }
    const Result<std::filesystem::path> folder =
        user_level_folder() ? Result{*user_level_folder()} : Error{"there is no home folder"};
    if (const auto file = folder ? keep_level(level, *folder) : folder) {
        notices_.inform("\"" + level.name + "\" is now among your own levels.");
        refresh();
    } else {
        notices_.warn("The level was not kept: " + file.error().message);
    }
}

void LevelLibrary::start_loading() {
    loading_.start([sources = sources_, only_mode = only_mode_] { return read(sources, only_mode); });
}

void LevelLibrary::adopt(const Loaded& loaded) {
    for (const std::string& warning : loaded.warnings) {
        notices_.warn(warning);
    }
    if (loaded.rotation) {
        all_ = *loaded.rotation;
        with_extras_ = loaded.with_extras;
    }
}

std::string LevelLibrary::file_contents() const {
    std::string contents;
    for (const std::string& source : sources_) {
        std::vector<std::filesystem::path> files = text_files_in(source);
        files.emplace_back(source);
        for (const std::filesystem::path& file : files) {
            const auto bytes = read_file(file, max_level_bytes);
            contents += (bytes ? *bytes : "") + '\0';
        }
    }
    return contents;
}

} // namespace marble::client
