#include "common/level/library.h"

#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/text/escape.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::inline level {

namespace fs = std::filesystem;

fs::path bundled_level_folder() {
    return data_folder() / "levels";
}

fs::path extra_level_folder() {
    return bundled_level_folder() / "extra";
}

std::vector<fs::path> text_files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, error}) {
        // Hidden files are editors' locks and copies.
        if (name_key(entry.path().extension().string()) == ".txt" &&
            !entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> level_files_in(const fs::path& folder, const LevelWarning& warn) {
    std::vector<fs::path> files;
    for (const fs::path& file : text_files_in(folder)) {
        std::optional<Error> rejection = refuse_irregular_file(file);
        // One that cannot be read stays in the list, so that loading it says why.
        const auto bytes = read_file(file, max_level_bytes);
        // A banner of number signs looks like the walls of a map, so the name counts too.
        const bool is_readme = name_key(file.stem().string()).starts_with("readme");
        if (bytes && (is_readme || !resembles_level(*bytes)) && !parse_level(*bytes, file.string())) {
            rejection = Error{printable(file.string()) + ": it holds no map"};
        }
        if (!rejection) {
            files.push_back(file);
        } else if (warn) {
            warn(rejection->message + ", and was skipped");
        }
    }
    return files;
}

std::string search_key(std::string_view name) {
    std::string key = name_key(name);
    std::erase_if(key, [](char character) { return character == '-' || character == '_'; });
    return key;
}

Result<ParsedLevel> load_level(const fs::path& file) {
    const auto bytes = read_file(file, max_level_bytes);
    return bytes ? parse_level(*bytes, file.string()) : bytes.error();
}

Result<std::vector<ParsedLevel>> load_level_folder(const fs::path& folder, const LevelWarning& warn) {
    std::vector<ParsedLevel> levels;
    for (const fs::path& file : level_files_in(folder, warn)) {
        auto level = load_level(file);
        if (!level) {
            return level.error();
        }
        levels.push_back(std::move(*level));
    }
    if (levels.empty()) {
        return Error{printable(folder.string()) + ": the folder has no *.txt file with a level in it"};
    }
    return levels;
}

Result<std::vector<ParsedLevel>> load_bundled_levels() {
    if (text_files_in(bundled_level_folder()).empty()) {
        return Error{fmt::format("the bundled levels are missing from {}; build or install the game again",
                                 printable(bundled_level_folder().string()))};
    }
    return load_level_folder(bundled_level_folder());
}

Result<ParsedLevel> find_level(const std::string& name_or_file) {
    std::error_code error;
    const bool is_file = fs::exists(name_or_file, error) || fs::path{name_or_file}.has_parent_path();
    return is_file ? load_level(name_or_file) : find_bundled_level(name_or_file);
}

Result<ParsedLevel> find_bundled_level(const std::string& name) {
    const std::string wanted = search_key(name);
    std::string names;
    std::vector<fs::path> files = text_files_in(bundled_level_folder());
    std::ranges::copy(text_files_in(extra_level_folder()), std::back_inserter(files));
    for (const fs::path& file : files) {
        auto parsed = load_level(file);
        if (wanted == search_key(file.stem().string()) || wanted == search_key(file.filename().string()) ||
            (parsed && wanted == search_key(parsed->level->name))) {
            return parsed;
        }
        if (parsed) {
            names += fmt::format("{}\"{}\"", names.empty() ? "" : ", ", parsed->level->name);
        }
    }
    return Error{fmt::format("{}: there is no such file or bundled level; the bundled levels are {}",
                             printable(name), names.empty() ? "missing" : names)};
}

} // namespace marble::inline level
