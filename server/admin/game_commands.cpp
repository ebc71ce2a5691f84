// The commands that change what goes on in arenas.
#include "common/level/diagnostics.h"
#include "common/level/library.h"
#include "common/text/names.h"
#include "server/admin/commands.h"
#include "server/config/values.h"
#include "server/host/levels.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble {
namespace {

/// Which arenas a command is for.
struct Scope {
    std::optional<std::size_t> only;
    /// Parties are left alone unless they are named.
    bool with_private = false;
};

/// In the chat, the caller's own arena unless another is named.
Scope take_scope(Call& call) {
    const Word next = call.words.peek();
    const std::string_view word = next.text;
    const auto number = word.starts_with('@') ? read_whole_number(word.substr(1), 1, 9999) : Error{};
    if (!number && word != "@all") {
        return {call.caller.arena};
    }
    call.words.take();
    return {number ? std::optional<std::size_t>{*number - 1} : std::nullopt, true};
}

Answer for_each_table(const Call& call, Scope scope, const std::string& done,
                      const std::function<void(Table&)>& work) {
    return call.on_server([&](Server& server, Time /*now*/) -> Answer {
        std::vector<std::size_t> numbers;
        for (const std::size_t index : server.hall().listed()) {
            Table& table = server.hall()[index];
            if (scope.only ? index == *scope.only : scope.with_private || table.code().empty()) {
                work(table);
                numbers.push_back(index + 1);
            }
        }
        if (numbers.empty()) {
            return Error{R"(there is no such arena; "status" lists them)"};
        }
        return numbers.size() == 1 ? fmt::format("{} in arena {}", done, numbers.front())
                                   : fmt::format("{} in {} {}arenas", done, numbers.size(),
                                                 scope.with_private ? "" : "public ");
    });
}

void switch_now(Table& table, std::shared_ptr<const Fixture> fixture) {
    table.arena.play_next(std::move(fixture));
    table.arena.skip_to_next();
    table.forum.announce("An admin changed the level.");
}

std::string title(const Fixture& fixture) {
    return fmt::format("\"{}\" ({})", fixture.setup.level->name, fixture.setup.mode->name);
}

std::string list_by_mode(const Rotation& rotation) {
    std::string text;
    for (const Mode& mode : all_modes()) {
        std::string names;
        for (const auto& fixture : rotation) {
            names += fixture->setup.mode == &mode ? ", " + fixture->setup.level->name : "";
        }
        text += names.empty() ? "" : fmt::format("\n{}:{}", mode.name, names.substr(1));
    }
    return text.substr(1);
}

/// Of the configured levels or the bundled ones. No other file is read, since the caller may be far away.
Result<std::shared_ptr<const Level>> level_called(const std::string& name, const LoadedConfig& config) {
    for (const auto& level : config.levels) {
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

Result<std::shared_ptr<const Fixture>> fixture_called(const std::string& text, const LoadedConfig& config) {
    auto level = level_called(text, config);
    std::vector<std::string> modes;
    if (const std::size_t space = text.rfind(' ');
        !level && space != std::string::npos && find_mode(name_key(text.substr(space))) != nullptr) {
        level = level_called(Words{text.substr(0, space)}.take_rest(), config);
        modes = {name_key(text.substr(space))};
    }
    if (!level) {
        return level.error();
    }
    for (const auto& fixture : config.settings.game.rotation) {
        if (fixture->setup.level == *level && (modes.empty() || modes.front() == fixture->setup.mode->name)) {
            return fixture;
        }
    }
    const auto made = make_rotation({*level}, modes, config.settings.tuning);
    return made ? Result{made->front()} : made.error();
}

/// The bundled levels step in if none of the configured ones fits.
Result<Rotation> rotation_for(const std::string& mode, const LoadedConfig& config) {
    if (auto rotation =
            make_rotation(config.levels, {mode}, config.settings.tuning, config.settings.game.rotation)) {
        return rotation;
    }
    const auto bundled = load_levels({}, {}, [](const std::string& /*warning*/) {});
    return bundled ? make_rotation(*bundled, {mode}, config.settings.tuning) : bundled.error();
}

} // namespace

Answer say_command(Call& call) {
    Scope scope = take_scope(call);
    scope.with_private = true;
    const auto text = read_line(call.words.take_rest(), max_chat_characters);
    if (!text || text->empty()) {
        return text ? call.usage_error() : text.error();
    }
    return for_each_table(call, scope, "Said", [&](Table& table) { table.forum.proclaim(*text); });
}

Answer level_command(Call& call) {
    const Scope scope = take_scope(call);
    const std::string name = call.words.take_rest();
    const auto config = call.levers.config();
    if (name.empty()) {
        std::optional<Rotation> rotation;
        const Answer found = for_each_table(
            call, scope, "", [&](Table& table) { rotation = rotation ? rotation : table.arena.rotation(); });
        return rotation ? list_by_mode(*rotation) : found;
    }
    if (name_key(name) == "next") {
        return for_each_table(call, scope, "Went on to the next level",
                              [](Table& table) { switch_now(table, nullptr); });
    }
    const auto fixture = fixture_called(name, *config);
    if (!fixture) {
        return fixture.error();
    }
    return for_each_table(call, scope, "Playing " + title(**fixture),
                          [&](Table& table) { switch_now(table, *fixture); });
}

Answer mode_command(Call& call) {
    const Scope scope = take_scope(call);
    std::vector<std::string_view> choices = mode_names();
    choices.emplace_back("all");
    const auto choice =
        call.words.empty() ? call.usage_error() : read_choice(call.words.take_rest(), choices);
    if (!choice) {
        return choice.error();
    }
    const std::string mode{choices[*choice]};
    const auto config = call.levers.config();
    const auto rotation = mode == "all" ? config->settings.game.rotation : rotation_for(mode, *config);
    if (!rotation) {
        return rotation.error();
    }
    return for_each_table(call, scope,
                          mode == "all" ? "Playing the configured rotation" : "Playing only " + mode,
                          [&](Table& table) {
                              ServerConfig changed = table.arena.config();
                              changed.rotation = *rotation;
                              table.arena.configure(std::move(changed));
                              switch_now(table, rotation->front());
                          });
}

Answer bots_command(Call& call) {
    const Scope scope = take_scope(call);
    const auto count =
        call.words.empty() ? call.usage_error() : read_whole_number(call.words.take().text, 0, max_players);
    const std::string skill_word = call.words.take_rest();
    const auto skill = read_choice(skill_word, skill_names);
    if (!count || (!skill && !skill_word.empty())) {
        return count ? skill.error() : count.error();
    }
    return for_each_table(call, scope,
                          *count == 0 ? "No bots" : fmt::format("Bots fill up to {} marbles", *count),
                          [&](Table& table) {
                              ServerConfig changed = table.arena.config();
                              changed.fill_to = static_cast<std::size_t>(*count);
                              changed.skills = skill ? std::vector{skills[*skill].skill} : changed.skills;
                              table.arena.configure(std::move(changed));
                          });
}

} // namespace marble
