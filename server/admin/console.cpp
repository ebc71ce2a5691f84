#include "server/admin/console.h"

#include "common/level/diagnostics.h"
#include "common/text/names.h"
#include "common/text/spelling.h"
#include "common/transport/admin_socket.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble::server {
namespace {

CommandResult help_command(CommandContext& context);

CommandResult more_command(CommandContext& context) {
    const auto page =
        context.source.identity ? context.pager.next_page(*context.source.identity) : std::nullopt;
    return page ? CommandResult{*page} : Error{"there is no more to show"};
}

using Pace = Console::Pace;

struct AdminCommand {
    std::string_view name;
    std::string_view arguments;
    std::string_view purpose;
    CommandResult (*run)(CommandContext& context);
    Pace pace = Pace::Quick;
    Role needs = Role::Admin;

    std::string usage() const { return fmt::format("{}{}{}", name, arguments.empty() ? "" : " ", arguments); }
};

constexpr std::array commands{
    AdminCommand{"status", "", "The arenas, and what is played in them", status_command},
    AdminCommand{"players", "[recent]", "Who is on, or who left lately", players_command, Pace::Quick,
                 Role::Moderator},
    AdminCommand{"kick", "WHO [REASON]", "Send them away; they can come back", kick_command, Pace::Urgent,
                 Role::Moderator},
    AdminCommand{"ban", "WHO [TIME] [REASON]", "Send them away, and keep them out", ban_command, Pace::Urgent,
                 Role::Moderator},
    AdminCommand{"unban", "WHO", "Let them in again", unban_command, Pace::Urgent, Role::Moderator},
    AdminCommand{"mute", "WHO [TIME] [REASON]", "Keep them out of the chat", mute_command, Pace::Urgent,
                 Role::Moderator},
    AdminCommand{"unmute", "WHO", "Let them chat again", unmute_command, Pace::Urgent, Role::Moderator},
    AdminCommand{"bans", "", "The bans and mutes that hold", bans_command, Pace::Quick, Role::Moderator},
    AdminCommand{"strike", "PLAYER [LEVEL [MODE] | all]",
                 "Take them off a leaderboard, or list those that they are on", strike_command, Pace::Slow},
    AdminCommand{"say", "[@ARENA] TEXT", "Write in the chat", say_command},
    AdminCommand{"level", "[@ARENA] [NAME [MODE] | next]", "Play that level now, or list the rotation",
                 level_command, Pace::Slow},
    AdminCommand{"mode", "[@ARENA] MODE | all", "Play only that mode, until the next reload", mode_command,
                 Pace::Slow},
    AdminCommand{"bots", "[@ARENA] N [SKILL]", "Fill up to N marbles, until the next reload", bots_command,
                 Pace::Slow},
    AdminCommand{"start", "[@ARENA]", "End the lobby or the results without waiting", start_command},
    AdminCommand{"pause", "[@ARENA]", "Stop the round, or hold the lobby or the results", pause_command},
    AdminCommand{"resume", "[@ARENA]", "Go on after a countdown", resume_command},
    AdminCommand{"restart", "[@ARENA]", "Play this round again from its start", restart_command},
    AdminCommand{"team", "[@ARENA] WHO orange|blue|any", "Put them on that team, now and in later rounds",
                 team_command},
    AdminCommand{"cup", "[@ARENA] N", "Begin cups of N rounds, or with 0 none, until the next reload",
                 cup_command},
    AdminCommand{"reload", "", "Read the config and the levels again", reload_command, Pace::Slow},
    AdminCommand{"backup", "", "Write all that a restore needs to one file, and print its name",
                 backup_command, Pace::Slow},
    AdminCommand{"drain", "[TIME] [REASON] | cancel", "Stop once the rounds that are on have ended",
                 drain_command},
    AdminCommand{"more", "", "In the chat, the next lines of a long answer", more_command, Pace::Quick,
                 Role::Moderator},
    AdminCommand{"help", "[COMMAND]", "This list", help_command, Pace::Quick, Role::Moderator},
};

/// What other servers call them.
using OtherWord = std::pair<std::string_view, std::string_view>;
constexpr std::array<OtherWord, 8> other_words{{{"stop", "drain"},
                                                {"quit", "drain"},
                                                {"exit", "drain"},
                                                {"shutdown", "drain"},
                                                {"list", "players"},
                                                {"who", "players"},
                                                {"map", "level"},
                                                {"pardon", "unban"}}};

constexpr std::array<OtherWord, 4> glossary{
    {{"WHO", "WHO is a name, a number from \"players\", an identity, an address, or a range like "
             "192.0.2.0/24. To say which, write name:, number:, identity: or address: before it."},
     {"PLAYER", "PLAYER is a name on a leaderboard, in double quotes if it has spaces, or an identity."},
     {"TIME", "TIME is like 90s, 15m, 2h or 7d."},
     {"@ARENA", "@2 means arena 2, @league the one of that name, and @all every one."}}};

std::string explain(const AdminCommand& command) {
    std::string text = fmt::format("{}: {}", command.usage(), command.purpose);
    for (const auto& [term, meaning] : glossary) {
        if (command.arguments.find(term) != std::string_view::npos) {
            text += '\n' + std::string{meaning};
        }
    }
    return text;
}

std::vector<std::string_view> command_names(Role role) {
    std::vector<std::string_view> names;
    for (const AdminCommand& command : commands) {
        if (command.needs <= role) {
            names.push_back(command.name);
        }
    }
    return names;
}

Result<const AdminCommand*> find_command(std::string_view word) {
    const auto found = std::ranges::find(commands, name_key(word.substr(word.starts_with('/') ? 1 : 0)),
                                         &AdminCommand::name);
    if (found == commands.end()) {
        const auto other = std::ranges::find(other_words, name_key(word), &OtherWord::first);
        const auto meant =
            other != other_words.end() ? other->second : close_word(word, command_names(Role::Admin));
        return Error{fmt::format(R"(there is no command {}; {}"help" lists all)", excerpt(word),
                                 meant ? fmt::format("you may mean \"{}\", and ", *meant) : "")};
    }
    return found;
}

CommandResult help_command(CommandContext& context) {
    if (!context.args.empty()) {
        const auto command = find_command(context.args.take().text);
        return command ? CommandResult{explain(**command)} : command.error();
    }
    if (context.source.arena) {
        return fmt::format("/{}. For more, /help COMMAND.",
                           fmt::join(command_names(context.source.role), ", /"));
    }
    std::string text;
    for (const AdminCommand& command : commands) {
        text += fmt::format("{:<37}{}\n", command.usage(), command.purpose);
    }
    for (const auto& [term, meaning] : glossary) {
        text += '\n' + std::string{meaning};
    }
    return text;
}

} // namespace

Pace Console::pace_of(std::string_view line) {
    const auto command = find_command(ArgParser{line}.take().text);
    return command ? (*command)->pace : Pace::Quick;
}

CommandResult Console::run(std::string_view line, const CommandSource& source) {
    if (line.size() > max_command_bytes) {
        return Error{fmt::format("a command is one line of up to {} bytes", max_command_bytes)};
    }
    ArgParser args{line};
    const auto command = find_command(args.empty() ? "help" : args.take().text);
    // What is no command stays out of the log: it may be a password, typed into the wrong window.
    LogLine entry{command ? "command" : "unknown command", {{"via", source.via}}};
    if (source.identity) {
        entry.fields.insert(entry.fields.end(),
                            {{"name", source.name}, {"identity", to_hex(*source.identity)}});
    }
    if (!command) {
        backend_.audit(entry);
        return command.error();
    }
    entry.fields.push_back({"text", std::string{line}});
    if (source.role < (*command)->needs) {
        entry.message = "command refused: not an admin";
        backend_.audit(entry);
        return Error{
            fmt::format(R"("{}" is for admins; "help" lists a moderator's commands)", (*command)->name)};
    }
    backend_.audit(entry);

    if (const std::string all = ArgParser{args}.take_rest();
        (*command)->name != "say" && (all == "help" || all == "--help" || all == "?")) {
        return explain(**command);
    }
    std::unique_lock turn{slow_commands_, std::defer_lock};
    if ((*command)->pace == Pace::Slow) {
        turn.lock();
    }
    CommandContext context{backend_, source, pager_, args, (*command)->usage()};
    CommandResult answer =
        (*command)->arguments.empty() && !args.empty() ? context.usage_error() : (*command)->run(context);
    if (!answer) {
        backend_.audit({"command failed",
                        {{"command", std::string{(*command)->name}}, {"cause", answer.error().message}},
                        Severity::Warning});
    } else if (source.identity && (*command)->run != more_command) {
        answer = pager_.first_page(*source.identity, *answer);
    }
    return answer;
}

} // namespace marble::server
