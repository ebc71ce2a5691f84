// The commands. Each has its line in the table in console.cpp.
#pragma once

#include "server/admin/command_context.h"

namespace marble::server {

// These are in moderation_commands.cpp.
CommandResult players_command(CommandContext& context);
CommandResult kick_command(CommandContext& context);
CommandResult ban_command(CommandContext& context);
CommandResult unban_command(CommandContext& context);
CommandResult mute_command(CommandContext& context);
CommandResult unmute_command(CommandContext& context);
CommandResult bans_command(CommandContext& context);

// These are in game_commands.cpp.
CommandResult say_command(CommandContext& context);
CommandResult level_command(CommandContext& context);
CommandResult mode_command(CommandContext& context);
CommandResult bots_command(CommandContext& context);

// These are in server_commands.cpp.
CommandResult status_command(CommandContext& context);
CommandResult reload_command(CommandContext& context);
CommandResult backup_command(CommandContext& context);
CommandResult drain_command(CommandContext& context);

} // namespace marble::server
