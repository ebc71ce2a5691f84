// The tables of the records, and how a file of any earlier version gets to have them.
#pragma once

#include "common/base/result.h"

#include <filesystem>
#include <optional>
#include <span>

namespace marble {

/// Step N takes a file from version N to N + 1, and a new file is version 0. A step that has been released is
/// never changed.
std::span<const char* const> record_migrations();

/// Makes the file or brings it up to date, after keeping a copy beside it. One that is damaged, newer, or
/// some other program's is refused and left as it is.
std::optional<Error> prepare_records(const std::filesystem::path& file,
                                     std::span<const char* const> migrations = record_migrations());

/// A whole and consistent copy, whoever is writing meanwhile. It appears under its name only once it is
/// complete.
std::optional<Error> copy_records(const std::filesystem::path& file, const std::filesystem::path& copy);

} // namespace marble
