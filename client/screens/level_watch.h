// Notices when the level files that were named on the command line are saved.
#pragma once

#include "common/net/datagram.h"

#include <string>
#include <vector>

namespace marble {

class LevelWatch {
public:
    explicit LevelWatch(std::vector<std::string> sources) : sources_(std::move(sources)), seen_(look()) {}

    /// Call once per frame. It looks a few times a second.
    bool has_changed(Time now);

private:
    /// Their content, since an editor may keep a file's date and size, or put another in its place.
    std::string look() const;

    std::vector<std::string> sources_;
    std::string seen_;
    Time looked_at_{};
};

} // namespace marble
