#include "client/screens/level_file_watcher.h"

#include "common/level/library.h"
#include "common/os/files.h"

#include <utility>

namespace marble::client {
namespace {

constexpr std::chrono::milliseconds poll_interval{250};

} // namespace

bool LevelFileWatcher::has_changed(Time now) {
    if (now - polled_at_ < poll_interval) {
        return false;
    }
    polled_at_ = now;
    const std::string before = std::exchange(seen_, read_contents());
    return before != seen_;
}

std::string LevelFileWatcher::read_contents() const {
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

} // namespace marble::client
