// The game's window and its loop: keys in, one update of the client, one frame out.
#pragma once

#include "client/online/online_client.h"
#include "common/base/result.h"

#include <functional>
#include <optional>

namespace marble {

/// Is shown each key with which the server has answered, and may return a warning.
using KeyCheck = std::function<std::optional<std::string>(const PublicKey&)>;

/// Returns when the player quits, or with the reason why the game could not go on.
std::optional<Error> run_window(const ClientConfig& config, const Conditions& added,
                                const KeyCheck& check_key);

} // namespace marble
