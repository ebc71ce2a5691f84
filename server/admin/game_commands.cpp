// The commands that change what goes on in arenas.
#include "common/level/diagnostics.h"
#include "common/level/library.h"
#include "common/text/names.h"
#include "server/admin/arena_scope.h"
#include "server/admin/value_parsers.h"
#include "server/runtime/level_loading.h"

#include <fmt/core.h>

namespace marble::server {
namespace {

void switch_now(Room& room, std::shared_ptr<const RotationEntry> entry) {
    const bool was_paused = room.flow.is_paused();
    room.flow.change_level(std::move(entry));
    if (was_paused) {
        room.flow.pause();
    }
    room.chat.announce("An admin changed the level.");
}

std::string title(const RotationEntry& entry) {
    return fmt::format("\"{}\" ({})", entry.setup.level->name, entry.setup.mode->name);
}

std::string list_by_mode(const Rotation& rotation) {
    std::string text;
    for (const Mode& mode : all_modes()) {
        std::string names;
        for (const auto& entry : rotation) {
            if (entry->setup.mode == &mode) {
                names += ", " + entry->setup.level->name;
            }
        }
        if (!names.empty()) {
            text += fmt::format("\n{}:{}", mode.name, names.substr(1));
        }
    }
    return text.substr(1);
}

/// Finds a level among the configured ones or the bundled ones. No other file is read, since the caller may
/// be far away.
Result<std::shared_ptr<const Level>> level_called(const std::string& name, const LoadedConfig& config) {
    for (const auto& level : config.all_levels()) {
        if (search_key(level->name) == search_key(name)) {
            return level;
        }
    }
    if (const auto bundled = find_bundled_level(name)) {
        return bundled->level;
    }
    return Error{fmt::format(R"(no configured or bundled level is called {}; "level" lists the rotation)",
                             excerpt(name))};
}

Result<std::shared_ptr<const RotationEntry>> entry_called(const std::string& text,
                                                          const LoadedConfig& config) {
    auto level = level_called(text, config);
    std::vector<std::string> modes;
    if (const std::size_t space = text.rfind(' ');
        !level && space != std::string::npos && find_mode(name_key(text.substr(space))) != nullptr) {
        level = level_called(ArgParser{text.substr(0, space)}.take_rest(), config);
        modes = {name_key(text.substr(space))};
    }
    if (!level) {
        return level.error();
    }
    for (const auto& entry : config.settings.game.rotation) {
        if (entry->setup.level == *level && (modes.empty() || modes.front() == entry->setup.mode->name)) {
            return entry;
        }
    }
    const auto made = make_rotation({*level}, modes, config.settings.tuning);
    return made ? Result{made->front()} : made.error();
}

/// Returns the rotation for a mode. The bundled levels step in if none of the configured ones fits.
Result<Rotation> rotation_for(const std::string& mode, const LoadedConfig& config) {
    if (auto rotation =
            make_rotation(config.levels, {mode}, config.settings.tuning, config.settings.game.rotation)) {
        return rotation;
    }
    const auto bundled = load_levels({}, {}, [](const std::string& /*warning*/) {});
    return bundled ? make_rotation(*bundled, {mode}, config.settings.tuning) : bundled.error();
}

} // namespace

CommandResult say_command(CommandContext& context) {
    ArenaScope scope = take_scope(context, true);
    scope.with_private = true;
    const auto text = read_line(context.args.take_rest(), max_chat_characters);
    if (!text || text->empty()) {
        return text ? context.usage_error() : text.error();
    }
    return for_each_room(context, scope, "Said", [&](Room& room) { room.chat.broadcast_admin(*text); });
}

CommandResult level_command(CommandContext& context) {
    const ArenaScope scope = take_scope(context);
    const std::string name = context.args.take_rest();
    const auto config = context.backend.config();
    if (name.empty()) {
        std::optional<Rotation> rotation;
        const CommandResult found = for_each_room(
            context, scope, "", [&](Room& room) { rotation = rotation ? rotation : room.arena.rotation(); });
        return rotation ? list_by_mode(*rotation) : found;
    }
    if (name_key(name) == "next") {
        return for_each_room(context, scope, "Went on to the next level",
                             [](Room& room) { switch_now(room, nullptr); });
    }
    const auto entry = entry_called(name, *config);
    if (!entry) {
        return entry.error();
    }
    return for_each_room(context, scope, "Playing " + title(**entry),
                         [&](Room& room) { switch_now(room, *entry); });
}

CommandResult mode_command(CommandContext& context) {
    const ArenaScope scope = take_scope(context);
    std::vector<std::string_view> choices = mode_names();
    choices.emplace_back("all");
    const auto choice =
        context.args.empty() ? context.usage_error() : read_choice(context.args.take_rest(), choices);
    if (!choice) {
        return choice.error();
    }
    const std::string mode{choices[*choice]};
    const auto config = context.backend.config();
    const auto rotation = mode == "all" ? config->settings.game.rotation : rotation_for(mode, *config);
    if (!rotation) {
        return rotation.error();
    }
    return for_each_room(
        context, scope, mode == "all" ? "Playing the configured rotation" : "Playing only " + mode,
        [&](Room& room) {
            const auto& named = config->settings.game.named_arenas;
            const auto own = std::ranges::find(named, room.name(), &NamedArena::name);
            const Rotation& chosen = mode == "all" && own != named.end() ? own->rotation : *rotation;
            room.override_config([&](ServerConfig& changed) { changed.rotation = chosen; });
            switch_now(room, chosen.front());
        });
}

CommandResult bots_command(CommandContext& context) {
    const ArenaScope scope = take_scope(context);
    const auto count = context.args.empty() ? context.usage_error()
                                            : read_whole_number(context.args.take().text, 0, max_players);
    const std::string skill_word = context.args.take_rest();
    const auto skill = read_choice(skill_word, skill_names);
    if (!count || (!skill && !skill_word.empty())) {
        return count ? skill.error() : count.error();
    }
    return for_each_room(context, scope,
                         *count == 0 ? "No bots" : fmt::format("Bots fill up to {} marbles", *count),
                         [&](Room& room) {
                             room.override_config([&](ServerConfig& changed) {
                                 changed.fill_to = static_cast<std::size_t>(*count);
                                 if (skill) {
                                     changed.skills = std::vector{skills[*skill].skill};
                                 }
                             });
                         });
}

} // namespace marble::server
