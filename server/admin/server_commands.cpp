// The commands for the server as a whole.
#include "common/base/version.h"
#include "common/text/names.h"
#include "server/admin/commands.h"

#include <fmt/core.h>

namespace marble::server {
namespace {

constexpr std::size_t most_empty_arenas_listed = 4;

std::string describe(const ArenaStatus& arena, const std::string& code) {
    std::string kind = arena.name.empty() ? "" : fmt::format(" \"{}\"", arena.name);
    if (arena.is_private) {
        kind = fmt::format(" (private{}{})", code.empty() ? "" : ", code ", code);
    }
    const std::size_t people = arena.people();
    const std::string state = people == 0 ? "empty"
                                          : fmt::format("{}, people: {}, bots: {}", describe_progress(arena),
                                                        people, arena.players.size() - people);
    return fmt::format("arena {}{}: {} on \"{}\", {}", arena.index + 1, kind, arena.mode, arena.level, state);
}

} // namespace

CommandResult status_command(CommandContext& context) {
    return context.on_server([&](Server& server, Time /*now*/) {
        std::string text = fmt::format("\"{}\", version {}, {}", server.config().name, release_version,
                                       server.is_draining() ? "draining" : "taking players");
        std::size_t empty = 0;
        for (const ArenaStatus& arena : server.status()) {
            if (arena.people() == 0) {
                ++empty;
            }
            if (arena.people() > 0 || empty <= most_empty_arenas_listed) {
                // The chat may be on someone's stream.
                text +=
                    '\n' + describe(arena, context.source.arena ? "" : server.rooms()[arena.index].code());
            }
        }
        return empty > most_empty_arenas_listed
                   ? fmt::format("{}\nand {} more that are empty", text, empty - most_empty_arenas_listed)
                   : text;
    });
}

CommandResult reload_command(CommandContext& context) {
    return context.backend.reload();
}

CommandResult backup_command(CommandContext& context) {
    return context.backend.backup();
}

CommandResult drain_command(CommandContext& context) {
    if (name_key(ArgParser{context.args}.take_rest()) == "status") {
        return Error{R"("status" tells whether the server is draining)"};
    }
    if (context.args.is_only_a_cancel()) {
        return context.on_server([](Server& server, Time /*now*/) {
            return server.cancel_drain()
                       ? CommandResult{"The server stays, and takes players again"}
                       : Error{R"(the server is not draining; to stop the server, give "drain" alone)"};
        });
    }
    const auto grace = context.args.take_duration();
    if (!grace) {
        return grace.error();
    }
    const std::string note = context.args.take_rest();
    return context.on_server([&](Server& server, Time now) {
        const std::chrono::seconds left =
            server.drain(grace->value_or(server.config().drain_time), note, now);
        return server.is_idle()
                   ? "Nobody is on, so the server stops now"
                   : fmt::format(
                         "Draining: the server stops as soon as no round is being played, and within {} s",
                         left.count());
    });
}

} // namespace marble::server
