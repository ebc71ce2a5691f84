// Works out which arenas the @ARENA of a command means.
#pragma once

#include "server/admin/commands.h"

namespace marble::server {

struct ArenaScope {
    bool includes(const Room& room) const;

    std::optional<std::size_t> index{};
    /// The name is empty unless the arena is given by that.
    std::string name{};
    /// Parties are left alone unless they are named.
    bool with_private = false;
};

/// Takes @ARENA off the arguments. In the chat, the default is the caller's own arena. With `may_be_text`, a
/// word that names no arena is left where it is.
ArenaScope take_scope(CommandContext& context, bool may_be_text = false);

/// Calls `work` for each room of the scope, between two ticks, and answers that `done` was done there.
CommandResult for_each_room(const CommandContext& context, const ArenaScope& scope, const std::string& done,
                            const std::function<void(Room&)>& work);

/// Does the same for `work` that returns false where it does not apply. If that is everywhere, the error is
/// `refusal`.
CommandResult try_each_room(const CommandContext& context, const ArenaScope& scope, const std::string& done,
                            const std::string& refusal, const std::function<bool(Room&)>& work);

} // namespace marble::server
