// The levels for games on this machine: those that the command line names, or else the bundled ones and the
// player's own.
#pragma once

#include "client/screens/level_watch.h"
#include "client/screens/play.h"
#include "server/core/rotation.h"

#include <functional>

namespace marble {

class Repertoire {
public:
    using Warn = std::function<void(const std::string&)>;

    explicit Repertoire(const PlayOptions& options)
        : sources_(options.levels), mode_(options.mode), watch_(options.levels) {}

    /// They are loaded when they are first needed.
    const Result<Rotation>& rotation(const Warn& warn);
    const Levels& own_levels() const { return own_; }
    /// The player's own are to be read again.
    void forget();

    /// Once per frame. True if a named file was saved, and is now in the rotation.
    bool follow_files(Time now, const Warn& warn);
    /// Why the files as they are now cannot be used. The last good ones stay meanwhile.
    const std::optional<Error>& fault() const { return fault_; }

private:
    Result<Rotation> load(const Warn& warn);

    std::vector<std::string> sources_;
    std::string mode_;
    LevelWatch watch_;
    std::optional<Result<Rotation>> rotation_;
    Levels own_;
    std::optional<Error> fault_;
};

} // namespace marble
