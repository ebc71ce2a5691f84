// Notices when the level files that were named on the command line are saved.
#pragma once

#include "common/net/datagram.h"

#include <string>
#include <vector>

namespace marble::client {

class LevelFileWatcher {
public:
    explicit LevelFileWatcher(std::vector<std::string> sources)
        : sources_(std::move(sources)), seen_(read_contents()) {}

    /// Returns true if a file has changed since the last call. It polls a few times a second.
    bool has_changed(Time now);

private:
    /// Returns the content of all files, since an editor may keep a file's date and size, or put another in
    /// its place.
    std::string read_contents() const;

    std::vector<std::string> sources_;
    std::string seen_;
    Time polled_at_{};
};

} // namespace marble::client
