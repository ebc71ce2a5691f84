#include "server/records/record_book.h"

#include "common/net/handshake.h"
#include "common/rules/modes.h"
#include "common/text/names.h"
#include "server/records/schema.h"
#include "server/records/subjects.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

namespace marble {
namespace {

/// After that it is the caller who tries again.
constexpr int patience_ms = 200;

/// Every value is bound, so no text is ever read as SQL.
class Sql {
public:
    Sql(SQLite::Database& database, const char* text, const auto&... values) : statement_(database, text) {
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
    }

    void run() { statement_.exec(); }
    bool next() { return statement_.executeStep(); }
    /// The first column of the only row.
    std::int64_t only() {
        const std::int64_t value = next() ? number(0) : 0;
        next();
        return value;
    }

    bool is_null(int column) { return statement_.isColumnNull(column); }
    std::int64_t number(int column) { return statement_.getColumn(column).getInt64(); }
    std::string text(int column) { return statement_.getColumn(column).getString(); }

private:
    void bind(int index, const std::string& value) { statement_.bind(index, value); }
    void bind(int index, std::int64_t value) { statement_.bind(index, value); }
    void bind(int index, Ticks value) { bind(index, value.count()); }
    void bind(int index, Date value) { bind(index, value.time_since_epoch().count()); }
    template <typename T>
    void bind(int index, const std::optional<T>& value) {
        value ? bind(index, *value) : statement_.bind(index);
    }

    SQLite::Statement statement_;
};

/// Part of the key of stored courses. A dial that is added later must be left out while it has the value that
/// was fixed before, or all earlier records would drop off their leaderboards.
std::string to_key(Tuning tuning) {
    std::string key;
    for (const Dial& dial : dials) {
        key += fmt::format("{}{}={}", key.empty() ? "" : " ", dial.name, dial.in(tuning));
    }
    return key;
}

std::int64_t course_id(SQLite::Database& database, const Course& course) {
    return Sql{database,
               "INSERT INTO courses (level_hash, mode, tuning, level_name) VALUES (?1, ?2, ?3, ?4) "
               "ON CONFLICT DO UPDATE SET level_name = ?4 RETURNING id",
               to_hex(course.level_hash),
               course.mode,
               to_key(course.tuning),
               course.level_name}
        .only();
}

std::int64_t player_id(SQLite::Database& database, const Entrant& who, Date date) {
    return Sql{
        database,
        "INSERT INTO players (identity, guest, name, first_seen, last_seen) VALUES (?1, ?2, ?3, ?4, ?4) "
        "ON CONFLICT DO UPDATE SET name = ?3, last_seen = ?4 RETURNING id",
        to_hex(who.identity),
        who.guest,
        who.name,
        date}
        .only();
}

} // namespace

/// Turns the library's exceptions into the error of whatever `work` returns.
template <typename Work>
auto RecordBook::attempt(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        is_hopeless_ = error.getErrorCode() == SQLITE_CONSTRAINT;
        return Error{error.what()};
    }
}

Result<RecordBook> RecordBook::open(const std::filesystem::path& file) {
    try {
        auto database =
            std::make_shared<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE, patience_ms);
        database->exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
        database->execAndGet(
            "SELECT count(*) FROM sqlite_master"); // The first read opens the write-ahead log.
        return RecordBook{std::move(database)};
    } catch (const SQLite::Exception& error) {
        return Error{error.what()};
    }
}

Result<PersonalBest> RecordBook::add(const FinishTime& finish, Date date) {
    return attempt([&]() -> Result<PersonalBest> {
        SQLite::Database& database = *database_;
        SQLite::Transaction transaction{database, SQLite::TransactionBehavior::IMMEDIATE};
        const std::int64_t course = course_id(database, finish.course);
        const std::int64_t player = player_id(database, finish.who, date);
        Sql{database,
            "INSERT INTO standings (course, player, best_ticks, best_at, replay) VALUES (?1, ?2, ?3, ?4, ?5) "
            "ON CONFLICT "
            "DO UPDATE SET best_ticks = ?3, best_at = ?4, replay = ?5 WHERE best_ticks IS NULL OR best_ticks "
            "> ?3",
            course,
            player,
            finish.time,
            date,
            finish.replay}
            .run();
        PersonalBest best{.is_new = database.getChanges() > 0};
        best.time = Ticks{
            Sql{database, "SELECT best_ticks FROM standings WHERE course = ? AND player = ?", course, player}
                .only()};
        best.place = 1 + Sql{database, "SELECT count(*) FROM standings WHERE course = ? AND best_ticks < ?",
                             course, best.time}
                             .only();
        best.out_of =
            Sql{database, "SELECT count(best_ticks) FROM standings WHERE course = ?", course}.only();
        transaction.commit();
        return best;
    });
}

std::optional<Error> RecordBook::add(const RoundResult& result, Date date) {
    return attempt([&]() -> std::optional<Error> {
        SQLite::Database& database = *database_;
        SQLite::Transaction transaction{database, SQLite::TransactionBehavior::IMMEDIATE};
        const std::int64_t course = course_id(database, result.course);
        const std::int64_t round = Sql{database,
                                       "INSERT INTO rounds (course, ended_at, ticks, rules, replay) VALUES "
                                       "(?, ?, ?, ?, ?) RETURNING id",
                                       course,
                                       date,
                                       result.length,
                                       rules_version,
                                       result.replay}
                                       .only();
        for (const Placing& placing : result.placings) {
            const std::int64_t player = player_id(database, placing.who, date);
            const int wins = placing.won ? 1 : 0;
            Sql{database,
                "INSERT INTO results (round, player, place, score, won, finish_ticks) VALUES (?, ?, ?, ?, ?, "
                "?)",
                round,
                player,
                placing.place,
                placing.score,
                wins,
                placing.finish_time}
                .run();
            Sql{database,
                "INSERT INTO standings (course, player, rounds, wins) VALUES (?1, ?2, 1, ?3) "
                "ON CONFLICT DO UPDATE SET rounds = rounds + 1, wins = wins + ?3",
                course, player, wins}
                .run();
        }
        transaction.commit();
        return std::nullopt;
    });
}

std::optional<Error> RecordBook::replace_sanctions(const std::vector<Sanction>& sanctions) {
    return attempt([&]() -> std::optional<Error> {
        SQLite::Transaction transaction{*database_, SQLite::TransactionBehavior::IMMEDIATE};
        database_->exec("DELETE FROM sanctions");
        for (const Sanction& sanction : sanctions) {
            Sql{*database_,
                "INSERT OR REPLACE INTO sanctions (kind, subject, name, reason, given_by, until) VALUES (?, "
                "?, ?, ?, ?, ?)",
                std::string{name_of(sanction.kind)},
                to_string(sanction.subject),
                sanction.name,
                sanction.reason,
                sanction.by,
                sanction.until}
                .run();
        }
        transaction.commit();
        return std::nullopt;
    });
}

std::optional<Error> RecordBook::copy_to(const std::filesystem::path& copy) {
    return attempt([&]() -> std::optional<Error> {
        vacuum_into(*database_, copy);
        return std::nullopt;
    });
}

Result<std::vector<Sanction>> RecordBook::sanctions() {
    return attempt([&]() -> Result<std::vector<Sanction>> {
        std::vector<Sanction> sanctions;
        for (Sql row{*database_,
                     "SELECT kind, subject, name, reason, given_by, until FROM sanctions ORDER BY rowid"};
             row.next();) {
            const auto subject = parse_subject(row.text(1));
            if (!subject) {
                return Error{
                    fmt::format("the table of sanctions has \"{}\", which is no identity or address range",
                                clean_name(row.text(1), max_chat_characters))};
            }
            sanctions.push_back(
                {row.text(0) == name_of(Sanction::Kind::Ban) ? Sanction::Kind::Ban : Sanction::Kind::Mute,
                 *subject, clean_name(row.text(2), max_name_characters),
                 clean_name(row.text(3), max_chat_characters), clean_name(row.text(4), max_name_characters),
                 row.is_null(5) ? std::nullopt : std::optional{Date{std::chrono::seconds{row.number(5)}}}});
        }
        return sanctions;
    });
}

Result<Leaderboard> RecordBook::leaderboard(const Course& course) {
    return attempt([&]() -> Result<Leaderboard> {
        const Mode* mode = find_mode(course.mode);
        const bool timed = mode != nullptr && mode->has_finish;
        const std::string text = fmt::format(
            "SELECT name, best_ticks, wins, rounds, replay FROM standings JOIN players ON players.id = "
            "player WHERE "
            "course = (SELECT id FROM courses WHERE level_hash = ? AND mode = ? AND tuning = ?) AND {}, "
            "player LIMIT {}",
            timed ? "best_ticks IS NOT NULL ORDER BY best_ticks, best_at"
                  : "rounds > 0 ORDER BY wins DESC, rounds",
            max_leaders);
        Leaderboard board{course.level_name, course.mode};
        // An admin may have edited the file, and what is sent to clients must be within the protocol's
        // bounds.
        for (Sql row{*database_, text.c_str(), to_hex(course.level_hash), course.mode, to_key(course.tuning)};
             row.next();) {
            const Ticks time = std::clamp<Ticks>(Ticks{row.number(1)}, {}, max_time_limit);
            board.leaders.push_back(
                {clean_name(row.text(0), max_name_characters), timed ? std::optional{time} : std::nullopt,
                 static_cast<std::uint32_t>(row.number(2)), static_cast<std::uint32_t>(row.number(3)),
                 clean_name(row.text(4), max_chat_characters)});
        }
        return board;
    });
}

Result<std::set<std::string>> RecordBook::replays_of_records() {
    return attempt([&]() -> Result<std::set<std::string>> {
        std::set<std::string> names;
        for (Sql row{*database_, "SELECT replay FROM standings WHERE replay IS NOT NULL"}; row.next();) {
            names.insert(row.text(0));
        }
        return names;
    });
}

} // namespace marble
