// The replays on a player's disk: those that they saved, and their best run on each level.
#pragma once

#include "client/core/time_trial.h"
#include "common/base/result.h"

#include <filesystem>

namespace marble::client {

/// Returns a text such as "30 Dec 14:05", in local time.
std::string describe_date(std::chrono::sys_seconds date);

class ReplayStore {
public:
    /// `data` is the user's data folder.
    explicit ReplayStore(std::filesystem::path data) : data_(std::move(data)) {}
    static Result<ReplayStore> of_user();

    std::filesystem::path folder() const { return data_ / "replays"; }
    /// Lists the saved replays, newest first.
    std::vector<std::filesystem::path> saved() const;
    /// Saves a replay under a name of its own making, and returns that. It refuses what is no replay.
    Result<std::filesystem::path> save(ByteView replay) const;
    /// Returns the winners of the latest twelve saved races on that level with the usual physics, the
    /// quickest first.
    std::vector<Ghost> ghosts_on(const Level& level) const;

    std::filesystem::path best_file(const Level& level) const;
    /// Returns the best run on the level, or nothing if there is none yet.
    Result<std::optional<TrialRun>> best_run(const Level& level) const;
    /// Replaces the best run. An earlier one that cannot be read is set aside first.
    std::optional<Error> save_best(const Level& level, ByteView replay) const;

private:
    std::filesystem::path data_;
};

} // namespace marble::client
