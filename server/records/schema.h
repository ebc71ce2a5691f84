// The tables of the records, and how a file of any earlier version gets to have them.
#pragma once

#include "common/base/result.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <span>

namespace SQLite {
class Database;
}

namespace marble::server {

/// Step N takes a file from version N to N + 1, and a new file is version 0. A step that has been released is
/// never changed.
std::span<const char* const> record_migrations();

/// Makes the file or brings it up to date, also one that was restored from an SQL dump, after keeping a copy
/// beside it. One that is damaged, newer, or some other program's is refused and left as it is.
std::optional<Error> prepare_records(const std::filesystem::path& file,
                                     std::span<const char* const> migrations = record_migrations());

/// Adds to a copy before it gets its name. It throws if it fails.
using AmendCopy = std::function<void(SQLite::Database& copy)>;

/// Makes a whole and consistent copy, whoever is writing meanwhile. It appears under its name only once it is
/// complete.
std::optional<Error> copy_records(const std::filesystem::path& file, const std::filesystem::path& copy,
                                  const AmendCopy& amend = {});

/// Writes all that the connection sees to a file that is empty or not there. It throws if it fails.
void vacuum_into(SQLite::Database& database, const std::filesystem::path& copy);

} // namespace marble::server
