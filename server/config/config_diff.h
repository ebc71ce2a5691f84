// Says what differs between two configs, for the answer to a reload.
#pragma once

#include "server/config/load.h"

namespace marble::server {

/// Returns a line for each setting and each level that has changed. None holds a password, an identity or a
/// banned address.
std::vector<std::string> describe_changes(const LoadedConfig& before, const LoadedConfig& after);

/// Returns the keys that have changed, and that a running server cannot follow.
std::vector<std::string> changes_that_need_a_restart(const RawSettings& running, const RawSettings& wanted);

} // namespace marble::server
