// The `[[arena]]` tables of the config file. Their settings are kept among the raw ones, as in
// "arena[2].bots".
#pragma once

#include "server/admin/settings.h"

namespace marble::server {

/// Returns the raw key of a setting of the arena with that number, from 1.
std::string arena_key(std::size_t number, std::string_view key);

/// Returns the setting that `key` means within an arena's table, or null if an arena has no such setting of
/// its own.
const Setting* find_arena_setting(std::string_view key);

/// Returns each named arena's settings: the server's, with its own applied over them, and its name as the
/// game's.
Result<std::vector<ServerSettings>> read_named_arenas(const RawSettings& raw_settings,
                                                      const ServerSettings& server);

} // namespace marble::server
