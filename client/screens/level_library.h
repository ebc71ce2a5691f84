// The levels for games on this machine: those that the command line names, or else the bundled ones and the
// player's own.
#pragma once

#include "client/screens/level_file_watcher.h"
#include "client/screens/play.h"
#include "server/core/rotation.h"

#include <functional>

namespace marble::client {

class LevelLibrary {
public:
    using Warn = std::function<void(const std::string&)>;

    explicit LevelLibrary(const PlayOptions& options)
        : sources_(options.levels), mode_(options.mode), watch_(options.levels) {}

    /// Returns the levels, which are loaded when they are first needed.
    const Result<server::Rotation>& rotation(const Warn& warn);
    const server::Levels& own_levels() const { return own_; }
    /// Makes the player's own levels be read again.
    void forget();

    /// Returns true if a named file was saved, and is now in the rotation. Call it once per frame.
    bool follow_files(Time now, const Warn& warn);
    /// Returns why the files as they are now cannot be used. The last good ones stay meanwhile.
    const std::optional<Error>& fault() const { return fault_; }

private:
    Result<server::Rotation> load(const Warn& warn);

    std::vector<std::string> sources_;
    std::string mode_;
    LevelFileWatcher watch_;
    std::optional<Result<server::Rotation>> rotation_;
    server::Levels own_;
    std::optional<Error> fault_;
};

} // namespace marble::client
