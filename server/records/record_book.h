// One connection to the records. Every call may wait for the disk, and a write is on the disk when it
// returns.
#pragma once

#include "common/base/result.h"
#include "common/net/social.h"
#include "server/core/results.h"
#include "server/core/sanctions.h"

#include <filesystem>
#include <memory>
#include <set>

namespace SQLite {
class Database;
}

namespace marble {

/// Where a player stands on a course, after a finish.
struct PersonalBest {
    Ticks time{};
    bool is_new = false;
    std::int64_t place = 0;
    std::int64_t out_of = 0;
};

class RecordBook {
public:
    /// The file must have been through `prepare_records`.
    static Result<RecordBook> open(const std::filesystem::path& file);

    // Each of these is stored whole or not at all, so one that fails can be tried again.
    Result<PersonalBest> add(const FinishTime& finish, Date date);
    std::optional<Error> add(const RoundResult& result, Date date);
    std::optional<Error> replace_sanctions(const std::vector<Sanction>& sanctions);

    /// Whether the last one that failed never will work, as after the tables were edited by hand.
    bool is_hopeless() const { return is_hopeless_; }

    /// Writes all that this connection sees to a new file, even if its own has been removed.
    std::optional<Error> copy_to(const std::filesystem::path& copy);

    Result<std::vector<Sanction>> sanctions();
    Result<Leaderboard> leaderboard(const Course& course);
    /// Those that hold anyone's best time.
    Result<std::set<std::string>> replays_of_records();

private:
    explicit RecordBook(std::shared_ptr<SQLite::Database> database) : database_(std::move(database)) {}

    template <typename Work>
    auto attempt(Work work) -> decltype(work());

    std::shared_ptr<SQLite::Database> database_;
    bool is_hopeless_ = false;
};

} // namespace marble
