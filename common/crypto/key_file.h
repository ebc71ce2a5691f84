// A private key on disk: a player's identity, or a server's.
//
//   marble-arena-key 1
//   <64 hex digits>
#pragma once

#include "common/base/result.h"
#include "common/crypto/keys.h"

#include <filesystem>

namespace marble::inline crypto {

Result<Secret> load_key(const std::filesystem::path& file);

/// Loads the key. It makes the file, readable by its owner alone, if there is none. One that cannot be read
/// is never replaced.
Result<Secret> load_or_create_key(const std::filesystem::path& file);

} // namespace marble::inline crypto
