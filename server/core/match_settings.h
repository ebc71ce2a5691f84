// Converts between an arena's config and the settings that its owner sees and changes.
#pragma once

#include "server/core/config.h"

namespace marble::server {

MatchSettings settings_of(const ServerConfig& config);

/// Returns how many marbles an owner may fill the arena up to. On a dedicated server, bots cost the admin's
/// CPU.
std::size_t max_fill_to(const ServerConfig& config);

/// Returns `base` with what the owner has chosen, within the limits of `base`.
ServerConfig with_settings(ServerConfig base, const MatchSettings& settings);

/// Returns `base` with the choices that `chosen` holds, which were made before a reload.
ServerConfig with_choices_of(ServerConfig base, const ServerConfig& chosen);

} // namespace marble::server
