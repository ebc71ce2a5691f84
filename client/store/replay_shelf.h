// The replays on a player's disk: those that they saved, and their best run on each level.
#pragma once

#include "client/core/time_trial.h"
#include "common/base/result.h"

#include <filesystem>

namespace marble {

class ReplayShelf {
public:
    /// `data` is the user's data folder.
    explicit ReplayShelf(std::filesystem::path data) : data_(std::move(data)) {}

    std::filesystem::path folder() const { return data_ / "replays"; }
    /// Newest first.
    std::vector<std::filesystem::path> saved() const;
    /// It refuses what is no replay, and names the file itself.
    Result<std::filesystem::path> save(ByteView replay) const;

    std::filesystem::path best_file(const Level& level) const;
    /// Nothing if there is none yet.
    Result<std::optional<TrialRun>> best_run(const Level& level) const;
    /// One that could not be read is set aside first.
    std::optional<Error> save_best(const Level& level, ByteView replay) const;

private:
    std::filesystem::path data_;
};

} // namespace marble
