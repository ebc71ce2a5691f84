#include "server/admin/arena_scope.h"

#include "common/level/library.h"
#include "server/admin/value_parsers.h"

#include <fmt/core.h>

namespace marble::server {

bool ArenaScope::includes(const Room& room) const {
    if (!name.empty()) {
        return !room.name().empty() && search_key(room.name()) == search_key(name);
    }
    return index ? room.index() == *index : with_private || room.code().empty();
}

ArenaScope take_scope(CommandContext& context, bool may_be_text) {
    const std::string word = context.args.peek().text;
    if (word.size() < 2 || !word.starts_with('@')) {
        return {context.source.arena};
    }
    ArenaScope scope{.with_private = true};
    if (const auto number = read_whole_number(word.substr(1), 1, 9999)) {
        scope.index = static_cast<std::size_t>(*number - 1);
    } else if (word != "@all") {
        scope.name = word.substr(1);
        const auto is_meant = [&](const NamedArena& arena) {
            return search_key(arena.name) == search_key(scope.name);
        };
        if (may_be_text &&
            std::ranges::none_of(context.backend.config()->settings.game.named_arenas, is_meant)) {
            return {context.source.arena};
        }
    }
    context.args.take();
    return scope;
}

CommandResult for_each_room(const CommandContext& context, const ArenaScope& scope, const std::string& done,
                            const std::function<void(Room&)>& work) {
    return try_each_room(context, scope, done, "", [&](Room& room) {
        work(room);
        return true;
    });
}

CommandResult try_each_room(const CommandContext& context, const ArenaScope& scope, const std::string& done,
                            const std::string& refusal, const std::function<bool(Room&)>& work) {
    return context.on_server([&](Server& server, Time /*now*/) -> CommandResult {
        bool is_found = false;
        std::vector<std::size_t> numbers;
        for (const std::size_t index : server.rooms().listed()) {
            if (Room& room = server.rooms()[index]; scope.includes(room)) {
                is_found = true;
                if (work(room)) {
                    numbers.push_back(index + 1);
                }
            }
        }
        if (numbers.empty()) {
            return Error{is_found ? refusal : R"(there is no such arena; "status" lists them)"};
        }
        return numbers.size() == 1 ? fmt::format("{} in arena {}", done, numbers.front())
                                   : fmt::format("{} in {} {}arenas", done, numbers.size(),
                                                 scope.with_private ? "" : "public ");
    });
}

} // namespace marble::server
