#include "client/screens/level_watch.h"

#include "common/level/library.h"
#include "common/os/files.h"

#include <utility>

namespace marble {
namespace {

constexpr std::chrono::milliseconds look_interval{250};

} // namespace

bool LevelWatch::has_changed(Time now) {
    if (now - looked_at_ < look_interval) {
        return false;
    }
    looked_at_ = now;
    const std::string before = std::exchange(seen_, look());
    return before != seen_;
}

std::string LevelWatch::look() const {
    std::string all;
    for (const std::string& source : sources_) {
        std::vector<std::filesystem::path> files = text_files_in(source);
        files.emplace_back(source);
        for (const std::filesystem::path& file : files) {
            const auto bytes = read_file(file, max_level_bytes);
            all += (bytes ? *bytes : "") + '\0';
        }
    }
    return all;
}

} // namespace marble
