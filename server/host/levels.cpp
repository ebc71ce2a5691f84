#include "server/host/levels.h"

#include "common/level/library.h"

#include <algorithm>

namespace marble {
namespace {

Result<std::vector<ParsedLevel>> load(const std::vector<std::string>& names_or_files) {
    if (names_or_files.empty()) {
        return load_bundled_levels();
    }
    std::vector<ParsedLevel> levels;
    for (const std::string& name_or_file : names_or_files) {
        auto level = find_level(name_or_file);
        if (!level) {
            return level.error();
        }
        levels.push_back(std::move(*level));
    }
    return levels;
}

} // namespace

Result<Rotation> load_rotation(const std::vector<std::string>& names_or_files, const std::string& mode,
                               const Tuning& tuning, const std::function<void(const std::string&)>& warn) {
    const auto parsed = load(names_or_files);
    if (!parsed) {
        return parsed.error();
    }
    std::vector<std::shared_ptr<const Level>> levels;
    for (const auto& [level, warnings] : *parsed) {
        std::for_each(warnings.begin(), warnings.end(), warn);
        levels.push_back(level);
    }
    return make_rotation(levels, mode, tuning);
}

} // namespace marble
