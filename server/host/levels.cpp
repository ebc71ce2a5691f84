#include "server/host/levels.h"

#include "common/level/library.h"

#include <algorithm>

namespace marble {
namespace {

namespace fs = std::filesystem;

Result<std::vector<ParsedLevel>> load(const std::string& source, const fs::path& base) {
    const fs::path path = base / source;
    std::error_code unused;
    if (search_key(source) == "bundled") {
        return load_bundled_levels();
    }
    if (fs::is_directory(path, unused)) {
        return load_level_folder(path);
    }
    const bool is_file = fs::exists(path, unused) || fs::path{source}.has_parent_path();
    const auto level = is_file ? load_level(path) : find_bundled_level(source);
    return level ? Result{std::vector{*level}} : level.error();
}

} // namespace

Result<Levels> load_levels(const std::vector<std::string>& sources, const fs::path& base,
                           const LevelWarning& warn) {
    Levels levels;
    for (const std::string& source : sources.empty() ? std::vector<std::string>{"bundled"} : sources) {
        const auto parsed = load(source, base);
        if (!parsed) {
            return parsed.error();
        }
        for (const auto& [level, warnings] : *parsed) {
            std::ranges::for_each(warnings, warn);
            levels.push_back(level);
        }
    }
    return levels;
}

Result<Rotation> load_rotation(const std::vector<std::string>& sources, const std::string& mode,
                               const LevelWarning& warn) {
    const auto levels = load_levels(sources, {}, warn);
    return levels ? make_rotation(*levels, mode.empty() ? std::vector<std::string>{} : std::vector{mode},
                                  Tuning{})
                  : levels.error();
}

} // namespace marble
