// Prepared statements with their values bound. Only this folder includes it.
#pragma once

#include "server/core/ban_list.h"
#include "server/core/results.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace marble::server {

/// Every value is bound, so no text is ever read as SQL.
class Sql {
public:
    Sql(SQLite::Database& database, const char* text, const auto&... values) : statement_(database, text) {
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
    }

    bool next() { return statement_.executeStep(); }

    bool is_null(int column) { return statement_.isColumnNull(column); }
    std::int64_t number(int column) { return statement_.getColumn(column).getInt64(); }
    std::string text(int column) { return statement_.getColumn(column).getString(); }

private:
    void bind(int index, const std::string& value) { statement_.bind(index, value); }
    void bind(int index, std::int64_t value) { statement_.bind(index, value); }
    void bind(int index, Ticks value) { bind(index, value.count()); }
    void bind(int index, Team value) { bind(index, std::string{team_name(value)}); }
    void bind(int index, WallTime value) { bind(index, value.time_since_epoch().count()); }
    template <typename T>
    void bind(int index, const std::optional<T>& value) {
        if (value) {
            bind(index, *value);
        } else {
            statement_.bind(index);
        }
    }

    SQLite::Statement statement_;
};

/// Runs a statement to its end, and returns the first column of its only row, or 0 if it has none.
std::int64_t execute(SQLite::Database& database, const char* text, const auto&... values) {
    Sql sql{database, text, values...};
    if (!sql.next()) {
        return 0;
    }
    const std::int64_t value = sql.number(0);
    sql.next();
    return value;
}

} // namespace marble::server
