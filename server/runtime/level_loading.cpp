#include "server/runtime/level_loading.h"

#include "common/level/write.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace marble::server {
namespace {

namespace fs = std::filesystem;

Result<std::vector<ParsedLevel>> load(const std::string& source, const fs::path& base,
                                      const LevelWarning& warn) {
    const fs::path path = base / source;
    std::error_code unused;
    if (search_key(source) == "bundled") {
        return load_bundled_levels();
    }
    if (fs::is_directory(path, unused)) {
        return load_level_folder(path, warn);
    }
    const bool is_file = fs::exists(path, unused) || fs::path{source}.has_parent_path();
    const auto level = is_file ? load_level(path) : find_bundled_level(source);
    return level ? Result{std::vector{*level}} : level.error();
}

} // namespace

std::shared_ptr<const Level> add_level(Levels& levels, const std::shared_ptr<const Level>& level) {
    // The same level twice is no clash: that is how a rotation plays it more often.
    const auto is_taken = [&](const std::string& name) {
        const std::string key = search_key(name);
        return std::ranges::any_of(levels, [&](const auto& other) {
            return search_key(other->name) == key && level_hash(*other) != level_hash(*level);
        });
    };
    std::string name = level->name;
    for (int number = 2; is_taken(name); ++number) {
        const std::string suffix = fmt::format(" ({})", number);
        name = sanitize_text(level->name, max_level_name - suffix.size()) + suffix;
    }
    if (name == level->name) {
        return levels.emplace_back(level);
    }
    auto renamed = std::make_shared<Level>(*level);
    renamed->name = name;
    return levels.emplace_back(std::move(renamed));
}

void reuse_unchanged(Levels& levels, const Levels& earlier) {
    std::map<std::string, std::shared_ptr<const Level>> by_text;
    for (const auto& level : earlier) {
        by_text.emplace(write_level(*level), level);
    }
    for (auto& level : levels) {
        if (const auto same = by_text.find(write_level(*level)); same != by_text.end()) {
            level = same->second;
        }
    }
}

Result<Levels> load_levels(const std::vector<std::string>& sources, const fs::path& base,
                           const LevelWarning& warn) {
    Levels levels;
    for (const std::string& source : sources.empty() ? std::vector<std::string>{"bundled"} : sources) {
        const auto parsed = load(source, base, warn);
        if (!parsed) {
            return parsed.error();
        }
        for (const auto& [level, warnings] : *parsed) {
            std::ranges::for_each(warnings, warn);
            if (const auto added = add_level(levels, level); added != level) {
                warn(fmt::format(R"(two different levels are called "{}"; the later one goes by "{}")",
                                 level->name, added->name));
            }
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

} // namespace marble::server
