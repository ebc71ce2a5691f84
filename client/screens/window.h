// The game's window and its loop: keys in, one update of the client, one frame out.
#pragma once

#include "client/online/online_client.h"
#include "common/base/result.h"

#include <optional>

namespace marble {

/// Returns when the player quits, or with the reason why the game could not go on.
std::optional<Error> run_window(const ClientConfig& config);

} // namespace marble
