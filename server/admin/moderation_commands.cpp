// The commands that list, kick, ban and mute people.
#include "common/level/diagnostics.h"
#include "common/text/names.h"
#include "common/transport/addresses.h"
#include "server/admin/commands.h"
#include "server/admin/save_outcome.h"
#include "server/admin/target_lookup.h"
#include "server/records/ban_target.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble::server {
namespace {

std::string names_of(const ClientInfo& info) {
    return fmt::format("{}", fmt::join(info.names, ", "));
}

Result<std::vector<ClientInfo>> fetch_clients(const CommandContext& context) {
    std::vector<ClientInfo> clients;
    const CommandResult fetched = context.on_server([&](Server& server, Time now) {
        clients = server.clients(now);
        return std::string{};
    });
    return fetched ? Result{std::move(clients)} : fetched.error();
}

/// Refuses to let a moderator act on anyone but an ordinary player. An address may be that of an admin, or of
/// half a country.
std::optional<Error> check_may_target(const CommandContext& context, const BanTarget& ban_target) {
    if (context.source.role == Role::Admin) {
        return std::nullopt;
    }
    const auto* identity = std::get_if<PublicKey>(&ban_target);
    if (identity == nullptr) {
        return Error{"only an admin can do that to an address; give a name or a number"};
    }
    if (context.backend.config()->settings.game.role_of(*identity)) {
        return Error{"only an admin can do that to a moderator or an admin"};
    }
    return std::nullopt;
}

/// Takes the WHO of a command that acts against someone.
Result<Target> take_ban_subject(CommandContext& context) {
    const auto clients = context.args.empty() ? context.usage_error() : fetch_clients(context);
    const Arg word = context.args.peek();
    auto target = clients ? take_target(context.args, *clients) : clients.error();
    if (target && is_too_wide(target->ban_target)) {
        return Error{excerpt(word.text) + " is too wide: the widest ranges are /8, and /16 in IPv6"};
    }
    const auto refusal = target ? check_may_target(context, target->ban_target) : std::nullopt;
    return refusal ? *refusal : target;
}

/// Refuses to let a moderator replace or lift an admin's ban or mute.
std::optional<Error> check_may_change(const CommandContext& context, const BanList& bans,
                                      const BanEntry& entry) {
    const bool is_outranked = std::ranges::any_of(bans.all(), [&](const BanEntry& other) {
        return other.kind == entry.kind && other.ban_target == entry.ban_target &&
               other.by_role > context.source.role;
    });
    return is_outranked ? std::optional{Error{fmt::format(
                              "an admin gave that {}, so only an admin can change it", name_of(entry.kind))}}
                        : std::nullopt;
}

/// Returns true if `wider` is `ban_target`, or a range that holds all of it.
bool covers(const BanTarget& wider, const BanTarget& ban_target) {
    const auto* outer = std::get_if<AddressRange>(&wider);
    const auto* inner = std::get_if<AddressRange>(&ban_target);
    return outer != nullptr && inner != nullptr ? outer->bits <= inner->bits && outer->contains(inner->first)
                                                : wider == ban_target;
}

/// Returns what to do about a ban or mute that still holds for `ban_target`, if one does.
std::optional<std::string> other_ban(Server& server, BanEntry::Kind kind, const BanTarget& ban_target) {
    // The config's bans come last in the list, and are named first, since no command lifts them.
    const std::vector<BanEntry>& all = server.bans().all();
    const auto other = std::find_if(all.rbegin(), all.rend(), [&](const BanEntry& entry) {
        return entry.kind == kind && covers(entry.ban_target, ban_target);
    });
    if (other == all.rend()) {
        return std::nullopt;
    }
    return other->source == BanEntry::Source::Config
               ? fmt::format("the ban on {} is in the config; take it out there, and reload",
                             to_string(other->ban_target))
               : fmt::format(R"(the {0} on {1} covers that; "un{0} {1}" lifts it)", name_of(kind),
                             to_string(other->ban_target));
}

/// Runs `change` between two ticks, and then saves the bans and mutes.
CommandResult change_bans(const CommandContext& context,
                          const std::function<CommandResult(Server&, Time)>& change) {
    std::future<void> stored;
    CommandResult answer = context.on_server([&](Server& server, Time now) {
        CommandResult changed = change(server, now);
        if (changed) {
            stored = context.backend.store(server.bans().from_commands());
        }
        return changed;
    });
    if (!answer) {
        return answer;
    }
    const SaveOutcome outcome = await_save(std::move(stored));
    if (outcome == SaveOutcome::StillQueued) {
        return *answer + "\nThis holds now, but is not saved yet: the records cannot be written. It will be "
                         "tried again.";
    }
    if (outcome == SaveOutcome::Failed) {
        return *answer + "\nThis holds until the server stops, but could not be saved: the log says why.";
    }
    return answer;
}

CommandResult add(CommandContext& context, BanEntry::Kind kind) {
    const auto target = take_ban_subject(context);
    if (target && context.args.has_a_time_too_late()) {
        return Error{"the time goes before the reason; usage: " + context.usage};
    }
    if (target && context.args.is_only_a_cancel()) {
        return Error{fmt::format(
            R"("un{}" lifts one. If that word is the reason, write "forever" or a time before it)",
            name_of(kind))};
    }
    const auto length = target ? context.args.take_duration() : target.error();
    if (!length) {
        return length.error();
    }
    if (*length == std::chrono::seconds{0}) {
        return Error{"the time must be more than zero; leave it out for good"};
    }
    BanEntry entry{kind, target->ban_target, target->name,
                   sanitize_text(context.args.take_rest(), max_chat_characters),
                   context.source.identity ? context.source.name : "console"};
    entry.by_role = context.source.role;
    return change_bans(context, [&](Server& server, Time now) -> CommandResult {
        if (const auto refusal = check_may_change(context, server.bans(), entry)) {
            return *refusal;
        }
        const auto is_own_and_hit = [&](const ClientInfo& info) {
            return info.arena && info.client.key == context.source.identity &&
                   applies_to(entry.ban_target, info.client);
        };
        if (kind == BanEntry::Kind::Ban && std::ranges::any_of(server.clients(now), is_own_and_hit)) {
            return Error{"that would ban you too"};
        }
        const WallTime wall_now = server.wall_now();
        entry.until = *length ? std::optional{wall_now + **length} : std::nullopt;
        if (!server.bans().add(entry)) {
            return Error{fmt::format("there are {} bans and mutes, which is the limit", BanList::capacity)};
        }
        const std::string terms = describe(entry, wall_now);
        if (kind == BanEntry::Kind::Mute) {
            return fmt::format("Muted {} {}", target->label(), terms);
        }
        const std::size_t sent_away = server.kick(entry.ban_target, {DisconnectReason::Banned, terms}, now);
        return fmt::format("Banned {} {} ({} sent away)", target->label(), terms, sent_away);
    });
}

CommandResult remove(CommandContext& context, BanEntry::Kind kind) {
    if (context.args.empty()) {
        return context.usage_error();
    }
    const std::string name = ArgParser{context.args}.take_rest();
    const auto clients = fetch_clients(context);
    const auto target = clients ? take_target(context.args, *clients) : clients.error();
    if (target && !context.args.empty()) {
        return context.usage_error();
    }
    if (const auto refusal = target ? check_may_target(context, target->ban_target) : std::nullopt) {
        return *refusal;
    }
    return change_bans(context, [&](Server& server, Time /*now*/) -> CommandResult {
        std::vector<BanEntry> matches;
        const auto find = [&](const auto& is_meant) {
            std::ranges::copy_if(
                server.bans().from_commands(), std::back_inserter(matches),
                [&](const BanEntry& entry) { return entry.kind == kind && is_meant(entry); });
        };
        find([&](const BanEntry& entry) { return target && entry.ban_target == target->ban_target; });
        // Whoever was banned long ago is known only by the name that was noted then.
        if (matches.empty()) {
            find([&](const BanEntry& entry) {
                return !entry.name.empty() && name_key(entry.name) == name_key(name);
            });
        }
        if (const auto other =
                matches.empty() && target ? other_ban(server, kind, target->ban_target) : std::nullopt) {
            return Error{*other};
        }
        if (matches.size() != 1) {
            return Error{fmt::format(R"({} {} for {}; "bans" lists all, with the identity or range to give)",
                                     matches.empty() ? "there is no" : "there is more than one",
                                     name_of(kind), excerpt(name))};
        }
        if (const auto refusal = check_may_change(context, server.bans(), matches.front())) {
            return *refusal;
        }
        server.bans().remove(kind, matches.front().ban_target);
        const auto other = other_ban(server, kind, matches.front().ban_target);
        return fmt::format("Lifted the {} on {}{}", name_of(kind),
                           Target{matches.front().ban_target, matches.front().name}.label(),
                           other ? ", but " + *other : "");
    });
}

} // namespace

/// Returns a text such as "  [Blue, ready]" for each of the client's players who is in such a state.
std::string states_of(const ClientInfo& info) {
    std::string text;
    for (const PlayerStatus& player : info.players) {
        std::vector<std::string_view> words{player.team ? team_name(*player.team) : "",
                                            player.ready ? "ready" : "", player.spectator ? "watching" : ""};
        std::erase(words, "");
        if (info.arena && !words.empty()) {
            text += fmt::format("  [{}{}]", info.players.size() > 1 ? player.name + ": " : "",
                                fmt::join(words, ", "));
        }
    }
    return text;
}

CommandResult players_command(CommandContext& context) {
    const std::string which = name_key(context.args.take_rest());
    if (!which.empty() && which != "recent") {
        return context.usage_error();
    }
    const auto clients = fetch_clients(context);
    if (!clients) {
        return clients.error();
    }
    std::string rows;
    for (const ClientInfo& info : *clients) {
        if (info.arena.has_value() != which.empty()) {
            continue;
        }
        const std::string arena = info.arena ? std::to_string(*info.arena + 1) : "left";
        const std::string ping = info.away ? "away" : fmt::format("{} ms", info.ping.count());
        // The chat is narrow, and may be on someone's stream.
        rows += context.source.arena
                    ? fmt::format("\n{}: {} (arena {}, {}){}", info.number, names_of(info), arena, ping,
                                  states_of(info))
                    : fmt::format("\n{:>6}  {:<20}  {:>5}  {:>7}  {}\n        {}{}", info.number,
                                  names_of(info), arena, ping, to_string(info.client.address),
                                  to_hex(info.client.key), states_of(info));
    }
    if (rows.empty()) {
        return std::string{which.empty() ? "Nobody is on." : "Nobody has left lately."};
    }
    return context.source.arena ? rows.substr(1)
                                : "NUMBER  NAME, IDENTITY        ARENA     PING  ADDRESS" + rows;
}

CommandResult kick_command(CommandContext& context) {
    const auto target = take_ban_subject(context);
    if (!target) {
        return target.error();
    }
    const Disconnect disconnect{DisconnectReason::Kicked,
                                sanitize_text(context.args.take_rest(), max_chat_characters)};
    return context.on_server([&](Server& server, Time now) -> CommandResult {
        if (server.kick(target->ban_target, disconnect, now) == 0) {
            return Error{target->label() + " is not on"};
        }
        return "Kicked " + target->label();
    });
}

CommandResult ban_command(CommandContext& context) {
    return add(context, BanEntry::Kind::Ban);
}

CommandResult unban_command(CommandContext& context) {
    return remove(context, BanEntry::Kind::Ban);
}

CommandResult mute_command(CommandContext& context) {
    return add(context, BanEntry::Kind::Mute);
}

CommandResult unmute_command(CommandContext& context) {
    return remove(context, BanEntry::Kind::Mute);
}

CommandResult bans_command(CommandContext& context) {
    BanList bans;
    WallTime wall_now;
    const CommandResult fetched = context.on_server([&](Server& server, Time /*now*/) {
        bans = server.bans();
        wall_now = server.wall_now();
        return std::string{};
    });
    if (!fetched) {
        return fetched.error();
    }
    const auto shown = [&](const BanTarget& ban_target) {
        return context.source.arena && std::holds_alternative<AddressRange>(ban_target)
                   ? "an address"
                   : to_string(ban_target);
    };
    std::vector<std::string> rows;
    for (const BanEntry& entry : bans.all()) {
        if (entry.source == BanEntry::Source::Config) {
            rows.push_back(fmt::format("ban   {}  by the config", shown(entry.ban_target)));
            continue;
        }
        rows.push_back(fmt::format("{:<4}  {}{}  by {}  {}", name_of(entry.kind), shown(entry.ban_target),
                                   entry.name.empty() ? "" : "  \"" + entry.name + '"', entry.by,
                                   describe(entry, wall_now)));
    }
    return rows.empty() ? "Nobody is banned or muted." : fmt::format("{}", fmt::join(rows, "\n"));
}

} // namespace marble::server
