#include "server/core/status.h"

#include <fmt/core.h>

namespace marble::server {

std::string describe_progress(const ArenaStatus& arena) {
    std::string text{arena.is_in_lobby ? "in the lobby" : phase_name(arena.phase)};
    if (arena.paused) {
        text += ", paused";
    }
    if (arena.cup && !arena.is_in_lobby) {
        const CupFormat format = arena.cup->format;
        text += format.rounds > 0
                    ? fmt::format(", round {} of {}", arena.cup_round, format.rounds)
                    : fmt::format(", round {} of a cup to {} points", arena.cup_round, format.target);
    }
    if (arena.goals) {
        text += fmt::format(", Orange {} - {} Blue", (*arena.goals)[0], (*arena.goals)[1]);
    }
    return text;
}

} // namespace marble::server
