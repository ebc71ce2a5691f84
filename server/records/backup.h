// A backup is one file: a copy of the records that also holds the server's key and the replays of the best
// times. Put in the place of the records, it is unpacked at the next start.
#pragma once

#include "common/base/result.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace marble::server {

inline constexpr int backup_format = 1;

/// Writes a backup of `records`, of the replays in the same folder that they name, and of `key_file`.
std::optional<Error> write_backup(const std::filesystem::path& records, const std::filesystem::path& key_file,
                                  const std::filesystem::path& backup);

/// If `records` is a backup, moves the files that it holds out into its folder. A file that is there already
/// and differs is kept under another name. It returns what an admin should be told, which is nothing for
/// plain records.
Result<std::vector<std::string>> unpack_backup(const std::filesystem::path& records);

} // namespace marble::server
