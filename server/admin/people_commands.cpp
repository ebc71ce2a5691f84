// The commands that list, kick, ban and mute people.
#include "common/level/diagnostics.h"
#include "common/text/names.h"
#include "common/udp/addresses.h"
#include "server/admin/commands.h"
#include "server/admin/target.h"
#include "server/records/subjects.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble {
namespace {

using Kind = Sanction::Kind;

/// How long a command waits to be able to say that its change is saved.
constexpr std::chrono::seconds saving_limit{1};

std::string names_of(const Patron& patron) {
    return fmt::format("{}", fmt::join(patron.names, ", "));
}

Result<std::vector<Patron>> fetch_patrons(const Call& call) {
    std::vector<Patron> patrons;
    const Answer fetched = call.on_server([&](Server& server, Time now) {
        patrons = server.patrons(now);
        return std::string{};
    });
    return fetched ? Result{std::move(patrons)} : fetched.error();
}

/// Takes the WHO of a command that acts against someone.
Result<Target> take_culprit(Call& call) {
    const auto patrons = call.words.empty() ? call.usage_error() : fetch_patrons(call);
    const Word word = call.words.peek();
    auto target = patrons ? take_target(call.words, *patrons) : patrons.error();
    if (target && is_too_wide(target->subject)) {
        return Error{excerpt(word.text) + " is too wide: the widest ranges are /8, and /16 in IPv6"};
    }
    return target;
}

/// Returns true if `wider` is `subject`, or a range that holds all of it.
bool covers(const Subject& wider, const Subject& subject) {
    const auto* outer = std::get_if<AddressRange>(&wider);
    const auto* inner = std::get_if<AddressRange>(&subject);
    return outer != nullptr && inner != nullptr ? outer->bits <= inner->bits && outer->contains(inner->first)
                                                : wider == subject;
}

/// Returns what to do about a sanction that still holds for `subject`, if one does.
std::optional<std::string> other_sanction(Server& server, Kind kind, const Subject& subject) {
    for (const Subject& banned : server.config().banned) {
        if (kind == Kind::Ban && covers(banned, subject)) {
            return fmt::format("the ban on {} is in the config; take it out there, and reload",
                               to_string(banned));
        }
    }
    for (const Sanction& sanction : server.sanctions().all()) {
        if (sanction.kind == kind && covers(sanction.subject, subject)) {
            return fmt::format(R"(the {0} on {1} covers that; "un{0} {1}" lifts it)", name_of(kind),
                               to_string(sanction.subject));
        }
    }
    return std::nullopt;
}

/// Runs `change` between two ticks, and then puts the sanctions on record.
Answer change_sanctions(const Call& call, const std::function<Answer(Server&, Time)>& change) {
    std::future<void> stored;
    Answer answer = call.on_server([&](Server& server, Time now) {
        Answer changed = change(server, now);
        if (changed) {
            stored = call.levers.store(server.sanctions().all());
        }
        return changed;
    });
    if (!answer) {
        return answer;
    }
    if (stored.wait_for(saving_limit) != std::future_status::ready) {
        return *answer + "\nThis holds now, but is not saved yet: the records cannot be written. It will be "
                         "tried again.";
    }
    try {
        stored.get();
        return answer;
    } catch (const std::future_error&) {
        return *answer + "\nThis holds until the server stops, but could not be saved: the log says why.";
    }
}

Answer impose(Call& call, Kind kind) {
    const auto culprit = take_culprit(call);
    if (culprit && call.words.has_a_time_too_late()) {
        return Error{"the time goes before the reason; usage: " + call.usage};
    }
    if (culprit && call.words.is_only_a_cancel()) {
        return Error{fmt::format(
            R"("un{}" lifts one. If that word is the reason, write "forever" or a time before it)",
            name_of(kind))};
    }
    const auto length = culprit ? call.words.take_duration() : culprit.error();
    if (!length) {
        return length.error();
    }
    if (*length == std::chrono::seconds{0}) {
        return Error{"the time must be more than zero; leave it out for good"};
    }
    Sanction sanction{kind, culprit->subject, culprit->name,
                      clean_name(call.words.take_rest(), max_chat_characters),
                      call.caller.identity ? call.caller.name : "console"};
    return change_sanctions(call, [&](Server& server, Time now) -> Answer {
        const auto is_own_and_hit = [&](const Patron& patron) {
            return patron.arena && patron.client.key == call.caller.identity &&
                   applies_to(sanction.subject, patron.client);
        };
        if (kind == Kind::Ban && std::ranges::any_of(server.patrons(now), is_own_and_hit)) {
            return Error{"that would ban you too"};
        }
        const Date today = server.sanctions().today();
        sanction.until = *length ? std::optional{today + **length} : std::nullopt;
        if (!server.sanctions().impose(sanction)) {
            return Error{fmt::format("there are {} bans and mutes, which is the limit", Sanctions::capacity)};
        }
        const std::string terms = describe(sanction, today);
        if (kind == Kind::Mute) {
            return fmt::format("Muted {} {}", culprit->label(), terms);
        }
        const std::size_t sent_away = server.expel(sanction.subject, {Reason::Banned, terms}, now);
        return fmt::format("Banned {} {} ({} sent away)", culprit->label(), terms, sent_away);
    });
}

Answer lift(Call& call, Kind kind) {
    if (call.words.empty()) {
        return call.usage_error();
    }
    const std::string name = Words{call.words}.take_rest();
    const auto patrons = fetch_patrons(call);
    const auto culprit = patrons ? take_target(call.words, *patrons) : patrons.error();
    if (culprit && !call.words.empty()) {
        return call.usage_error();
    }
    return change_sanctions(call, [&](Server& server, Time /*now*/) -> Answer {
        std::vector<Sanction> matches;
        const auto find = [&](const auto& is_meant) {
            std::ranges::copy_if(
                server.sanctions().all(), std::back_inserter(matches),
                [&](const Sanction& sanction) { return sanction.kind == kind && is_meant(sanction); });
        };
        find([&](const Sanction& sanction) { return culprit && sanction.subject == culprit->subject; });
        // Whoever was banned long ago is known only by the name that was noted then.
        if (matches.empty()) {
            find([&](const Sanction& sanction) {
                return !sanction.name.empty() && name_key(sanction.name) == name_key(name);
            });
        }
        if (const auto other =
                matches.empty() && culprit ? other_sanction(server, kind, culprit->subject) : std::nullopt) {
            return Error{*other};
        }
        if (matches.size() != 1) {
            return Error{fmt::format(R"({} {} for {}; "bans" lists all, with the identity or range to give)",
                                     matches.empty() ? "there is no" : "there is more than one",
                                     name_of(kind), excerpt(name))};
        }
        server.sanctions().lift(kind, matches.front().subject);
        const auto other = other_sanction(server, kind, matches.front().subject);
        return fmt::format("Lifted the {} on {}{}", name_of(kind),
                           Target{matches.front().subject, matches.front().name}.label(),
                           other ? ", but " + *other : "");
    });
}

} // namespace

Answer players_command(Call& call) {
    const std::string which = name_key(call.words.take_rest());
    if (!which.empty() && which != "recent") {
        return call.usage_error();
    }
    const auto patrons = fetch_patrons(call);
    if (!patrons) {
        return patrons.error();
    }
    std::string rows;
    for (const Patron& patron : *patrons) {
        if (patron.arena.has_value() != which.empty()) {
            continue;
        }
        const std::string arena = patron.arena ? std::to_string(*patron.arena + 1) : "left";
        const std::string ping = patron.away ? "away" : fmt::format("{} ms", patron.ping.count());
        // The chat is narrow, and may be on someone's stream.
        rows += call.caller.arena
                    ? fmt::format("\n{}: {} (arena {}, {})", patron.number, names_of(patron), arena, ping)
                    : fmt::format("\n{:>6}  {:<20}  {:>5}  {:>7}  {}\n        {}", patron.number,
                                  names_of(patron), arena, ping, to_string(patron.client.address),
                                  to_hex(patron.client.key));
    }
    if (rows.empty()) {
        return std::string{which.empty() ? "Nobody is on." : "Nobody has left lately."};
    }
    return call.caller.arena ? rows.substr(1)
                             : "NUMBER  NAME, IDENTITY        ARENA     PING  ADDRESS" + rows;
}

Answer kick_command(Call& call) {
    const auto culprit = take_culprit(call);
    if (!culprit) {
        return culprit.error();
    }
    const Goodbye goodbye{Reason::Kicked, clean_name(call.words.take_rest(), max_chat_characters)};
    return call.on_server([&](Server& server, Time now) -> Answer {
        if (server.expel(culprit->subject, goodbye, now) == 0) {
            return Error{culprit->label() + " is not on"};
        }
        return "Kicked " + culprit->label();
    });
}

Answer ban_command(Call& call) {
    return impose(call, Kind::Ban);
}

Answer unban_command(Call& call) {
    return lift(call, Kind::Ban);
}

Answer mute_command(Call& call) {
    return impose(call, Kind::Mute);
}

Answer unmute_command(Call& call) {
    return lift(call, Kind::Mute);
}

Answer bans_command(Call& call) {
    Sanctions sanctions;
    const Answer fetched = call.on_server([&](Server& server, Time /*now*/) {
        sanctions = server.sanctions();
        return std::string{};
    });
    if (!fetched) {
        return fetched.error();
    }
    const auto shown = [&](const Subject& subject) {
        return call.caller.arena && std::holds_alternative<AddressRange>(subject) ? "an address"
                                                                                  : to_string(subject);
    };
    std::vector<std::string> rows;
    for (const Sanction& sanction : sanctions.all()) {
        rows.push_back(fmt::format("{:<4}  {}{}  by {}  {}", name_of(sanction.kind), shown(sanction.subject),
                                   sanction.name.empty() ? "" : "  \"" + sanction.name + '"', sanction.by,
                                   describe(sanction, sanctions.today())));
    }
    const auto config = call.levers.config();
    for (const Subject& subject : config->settings.game.banned) {
        rows.push_back(fmt::format("ban   {}  by the config", shown(subject)));
    }
    return rows.empty() ? "Nobody is banned or muted." : fmt::format("{}", fmt::join(rows, "\n"));
}

} // namespace marble
