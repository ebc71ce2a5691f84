// The commands for the server as a whole.
#include "common/base/version.h"
#include "common/text/names.h"
#include "server/admin/commands.h"

#include <fmt/core.h>

namespace marble {
namespace {

constexpr std::size_t most_empty_arenas_listed = 4;

std::string describe(const ArenaStatus& arena, const std::string& code) {
    const std::string kind =
        arena.is_private ? fmt::format(" (private{}{})", code.empty() ? "" : ", code ", code) : "";
    const std::size_t people = arena.people();
    const std::string state = people == 0 ? "empty"
                                          : fmt::format("{}, people: {}, bots: {}", phase_name(arena.phase),
                                                        people, arena.players.size() - people);
    return fmt::format("arena {}{}: {} on \"{}\", {}", arena.index + 1, kind, arena.mode, arena.level, state);
}

} // namespace

Answer status_command(Call& call) {
    return call.on_server([&](Server& server, Time /*now*/) {
        std::string text = fmt::format("\"{}\", version {}, {}", server.config().name, release_version,
                                       server.is_draining() ? "draining" : "taking players");
        std::size_t empty = 0;
        for (const ArenaStatus& arena : server.status()) {
            if (arena.people() > 0 || ++empty <= most_empty_arenas_listed) {
                // The chat may be on someone's stream.
                text += '\n' + describe(arena, call.caller.arena ? "" : server.hall()[arena.index].code());
            }
        }
        return empty > most_empty_arenas_listed
                   ? fmt::format("{}\nand {} more that are empty", text, empty - most_empty_arenas_listed)
                   : text;
    });
}

Answer reload_command(Call& call) {
    return call.levers.reload();
}

Answer backup_command(Call& call) {
    return call.levers.backup();
}

Answer drain_command(Call& call) {
    if (name_key(Words{call.words}.take_rest()) == "status") {
        return Error{R"("status" tells whether the server is draining)"};
    }
    if (call.words.is_only_a_cancel()) {
        return call.on_server([](Server& server, Time /*now*/) {
            return server.cancel_drain()
                       ? Answer{"The server stays, and takes players again"}
                       : Error{R"(the server is not draining; to stop the server, give "drain" alone)"};
        });
    }
    const auto grace = call.words.take_duration();
    if (!grace) {
        return grace.error();
    }
    const std::string note = call.words.take_rest();
    return call.on_server([&](Server& server, Time now) {
        const std::chrono::seconds left =
            server.drain(grace->value_or(server.config().drain_time), note, now);
        return server.is_idle()
                   ? "Nobody is on, so the server stops now"
                   : fmt::format(
                         "Draining: the server stops as soon as no round is being played, and within {} s",
                         left.count());
    });
}

} // namespace marble
