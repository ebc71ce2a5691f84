// Reads past rounds back from the records.
#pragma once

#include "server/core/game_event.h"

#include <limits>

namespace SQLite {
class Database;
}

namespace marble::server {

/// Asks for the newest rounds whose id is below `before`. Pages go by id and not by offset, so a round that
/// ends meanwhile does not shift them.
struct RoundQuery {
    static constexpr std::size_t max_limit = 100;

    std::int64_t before = std::numeric_limits<std::int64_t>::max();
    std::size_t limit = 20;
};

struct StoredRound {
    std::int64_t id = 0;
    RoundSummary summary;
    /// The id of the cup that it was part of, once that has ended.
    std::optional<std::int64_t> cup{};
};

struct RoundPage {
    /// The newest round is first.
    std::vector<StoredRound> rounds;
    /// The query for the older rounds, if there are any.
    std::optional<RoundQuery> next;
};

/// Reads one page of rounds, and throws if SQLite fails.
RoundPage read_rounds(SQLite::Database& database, const RoundQuery& query);

} // namespace marble::server
