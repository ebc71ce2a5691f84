#include "client/store/level_cache.h"

#include "common/level/level.h"
#include "common/os/files.h"

#include <algorithm>

namespace marble::client {
namespace {

namespace fs = std::filesystem;

void remove_oldest(const fs::path& folder) {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        if (key_from_hex(entry.path().stem().string())) {
            files.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::ranges::sort(files, std::greater{});
    for (std::size_t i = max_cached_levels; i < files.size(); ++i) {
        fs::remove(files[i].second, ignored);
    }
}

} // namespace

LevelCache level_folder(const fs::path& folder) {
    // The name is made here from raw bytes, so a server has no say in where the file goes.
    const auto file_for = [folder](const Digest& hash) { return folder / (to_hex(hash) + ".txt"); };
    const auto find = [file_for](const Digest& hash) {
        const auto text = read_file(file_for(hash), max_level_bytes);
        return text ? std::optional{*text} : std::nullopt;
    };
    const auto keep = [file_for, folder](const Digest& hash, const std::string& text) {
        if (!write_file(file_for(hash), text, Durability::Cached)) {
            remove_oldest(folder);
        }
    };
    return {find, keep};
}

} // namespace marble::client
