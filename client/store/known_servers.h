// Remembers each server's key, to notice when someone else answers in its place.
//
//   marble-arena-servers 1
//   <64 hex digits> <host>:<port>
#pragma once

#include "common/crypto/keys.h"

#include <filesystem>
#include <optional>
#include <string>

namespace marble {

std::optional<PublicKey> known_key(const std::filesystem::path& file, const std::string& server);

/// Notes the key. Returns a warning if the server had another before, or if the file cannot be used.
std::optional<std::string> remember_server(const std::filesystem::path& file, const std::string& server,
                                           const PublicKey& key);

} // namespace marble
