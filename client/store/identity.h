// Who the player is. Each running game locks the first free key file, so a game that is started again is the
// same player, and a second window is another.
#pragma once

#include "common/crypto/keys.h"
#include "common/os/files.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace marble::client {

struct Identity {
    /// There is no key if no file could be used; the warnings then say why.
    std::optional<Secret> key;
    FileLock lock;
    std::vector<std::string> warnings;
};

Identity claim_identity(const std::filesystem::path& folder);

} // namespace marble::client
