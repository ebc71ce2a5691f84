// Reads, replaces and locks whole files.
#pragma once

#include "common/base/result.h"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace marble {

/// Reads one byte more than `limit` at most, so that the caller can tell a file that is too large without
/// reading it all.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);

/// Waiting for the disk takes time, which a cache is not worth.
enum class Durability { Synced, Cached };

/// Makes the folders on the way. The file is readable by its owner alone, and is replaced in one step, so a
/// failure or a crash leaves the old one whole.
std::optional<Error> write_file(const std::filesystem::path& path, std::string_view bytes,
                                Durability durability = Durability::Synced);

/// The same for a file that a person chose the name of, and may pass on: it keeps its permissions, or gets
/// the usual ones, and a link to it stays a link.
std::optional<Error> write_shared_file(const std::filesystem::path& path, std::string_view bytes);

/// Into the file, which is made if need be. Doing it twice does no harm.
std::optional<Error> write_at(const std::filesystem::path& path, std::size_t offset, std::string_view bytes);
/// Waits until the file and its name are on the disk.
std::optional<Error> sync_file(const std::filesystem::path& path);

/// To an open descriptor, past the buffers and locks of the standard streams. False if not all of it went.
bool write_all(int file, std::string_view bytes);

/// Held until the last copy is gone, or the process ends in any way.
using FileLock = std::shared_ptr<const void>;

/// Null if someone else holds it.
Result<FileLock> try_lock(const std::filesystem::path& path);

} // namespace marble
