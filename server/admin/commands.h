// The commands. Each has its line in the table in console.cpp.
#pragma once

#include "server/admin/call.h"

namespace marble {

// people_commands.cpp
Answer players_command(Call& call);
Answer kick_command(Call& call);
Answer ban_command(Call& call);
Answer unban_command(Call& call);
Answer mute_command(Call& call);
Answer unmute_command(Call& call);
Answer bans_command(Call& call);

// game_commands.cpp
Answer say_command(Call& call);
Answer level_command(Call& call);
Answer mode_command(Call& call);
Answer bots_command(Call& call);

// server_commands.cpp
Answer status_command(Call& call);
Answer reload_command(Call& call);
Answer backup_command(Call& call);
Answer drain_command(Call& call);

} // namespace marble
