// The levels for games on this machine: those that the command line names, or else the bundled ones and the
// player's own. Files that the command line names are hot-reloaded.
#pragma once

#include "client/screens/notices.h"
#include "client/screens/play.h"
#include "common/os/task.h"
#include "server/core/rotation.h"

namespace marble::client {

class LevelLibrary {
public:
    LevelLibrary(const PlayOptions& options, Notices& notices);

    /// Loads the levels, and waits for that. It is for before the first frame.
    std::optional<Error> load();
    /// Starts to load the bundled and the player's own levels in the background, unless files were named.
    void refresh();
    /// Takes over the levels that were loaded in the background, and returns true if it did.
    bool finish_loading();
    /// Returns true if a named file was saved, and is now in the rotation. Call it once per frame.
    bool follow_files(Time now);

    /// Saves a level that a server sent among the player's own, and says how that went.
    void keep(const Level& level);

    /// Returns every level in each of its modes. That is none until they are loaded.
    const server::Rotation& all() const { return all_; }
    /// Returns the same with the bundled levels that are in no rotation unless they are named.
    const server::Rotation& with_extras() const { return with_extras_; }

private:
    struct Loaded {
        Result<server::Rotation> rotation = Error{};
        std::vector<std::string> warnings{};
        server::Rotation with_extras{};
    };

    static Loaded read(const std::vector<std::string>& sources, const std::string& mode);
    void start_loading();
    void adopt(const Loaded& loaded);
    /// Returns the content of the named files, since an editor may keep a file's date and size.
    std::string file_contents() const;

    Notices& notices_;
    std::vector<std::string> sources_;
    std::string only_mode_;
    std::string seen_contents_ = file_contents();
    Time polled_at_{};
    BackgroundTask<Loaded> loading_;
    server::Rotation all_;
    server::Rotation with_extras_;
};

} // namespace marble::client
