// Remembers each server's key, to notice when someone else answers in its place.
//
//   marble-arena-servers 1
//   <64 hex digits> <host>:<port>
#pragma once

#include "common/base/result.h"
#include "common/crypto/keys.h"

#include <filesystem>
#include <optional>
#include <string>

namespace marble::client {

/// Returns nothing for a server that was never joined. It is an error if the file cannot tell, since the
/// server may be in the part that cannot be read.
Result<std::optional<PublicKey>> known_key(const std::filesystem::path& file, const std::string& server);

/// Notes a key that is trusted, in place of any that the server had. A file that is newer, or is no such
/// list, is left as it is.
std::optional<Error> remember_server(const std::filesystem::path& file, const std::string& server,
                                     const PublicKey& key);

} // namespace marble::client
