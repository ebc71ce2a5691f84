// The commands that list, kick, ban and mute people.
#include "common/level/diagnostics.h"
#include "common/text/names.h"
#include "common/udp/addresses.h"
#include "server/admin/commands.h"
#include "server/records/subjects.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble {
namespace {

using Kind = Sanction::Kind;

/// Anything wider is more likely a slip than meant.
constexpr std::size_t widest_ipv4_bits = 96 + 8;
constexpr std::size_t widest_ipv6_bits = 16;

struct Culprit {
    Subject subject;
    /// Empty unless it is a player who has been seen.
    std::string name{};

    std::string label() const { return name.empty() ? to_string(subject) : '"' + name + '"'; }
};

std::string names_of(const Patron& patron) {
    return fmt::format("{}", fmt::join(patron.names, ", "));
}

bool is_number(std::string_view text) {
    return text.find_first_not_of("0123456789", text.starts_with('#') ? 1 : 0) == std::string_view::npos;
}

/// What looks like a number, an identity or an address is one, so no name can turn a command on others.
Result<Culprit> find_culprit(const Word& word, std::vector<Patron> patrons) {
    if (const auto subject = word.quoted ? std::nullopt : parse_subject(word.text)) {
        const auto* range = std::get_if<AddressRange>(&*subject);
        if (range != nullptr && range->bits < (is_ipv4(range->first) ? widest_ipv4_bits : widest_ipv6_bits)) {
            return Error{excerpt(word.text) + " is too wide: the widest ranges are /8, and /16 in IPv6"};
        }
        const auto seen = std::ranges::find_if(
            patrons, [&](const Patron& patron) { return *subject == Subject{patron.identity}; });
        return Culprit{*subject, seen == patrons.end() ? "" : seen->names.front()};
    }
    const std::string digits = word.text.substr(word.text.starts_with('#') ? 1 : 0);
    const bool by_number = !word.quoted && is_number(word.text);
    std::erase_if(patrons, [&](const Patron& patron) {
        return by_number ? std::to_string(patron.number) != digits
                         : std::ranges::count(patron.names, name_key(word.text), name_key) == 0;
    });
    if (patrons.empty()) {
        return Error{fmt::format(
            R"({} is no person, identity or address; "players" lists who is on, and "bots" changes the bots)",
            excerpt(word.text))};
    }
    // Those who are on come first, and count before those who have left.
    std::erase_if(patrons, [on = patrons.front().arena.has_value()](const Patron& patron) {
        return on && !patron.arena;
    });
    if (std::ranges::count(patrons, patrons.front().identity, &Patron::identity) != std::ssize(patrons)) {
        std::vector<std::uint64_t> numbers;
        std::ranges::transform(patrons, std::back_inserter(numbers), &Patron::number);
        return Error{fmt::format("several are called {}; give one of the numbers {}", excerpt(word.text),
                                 fmt::join(numbers, ", "))};
    }
    return Culprit{patrons.front().identity, patrons.front().names.front()};
}

Result<std::vector<Patron>> fetch_patrons(const Call& call) {
    std::vector<Patron> patrons;
    const Answer fetched = call.on_server([&](Server& server, Time now) {
        patrons = server.patrons(now);
        return std::string{};
    });
    return fetched ? Result{std::move(patrons)} : fetched.error();
}

Result<Culprit> take_culprit(Call& call) {
    if (call.words.empty()) {
        return call.usage_error();
    }
    const auto patrons = fetch_patrons(call);
    if (!patrons) {
        return patrons.error();
    }
    Word word = call.words.take();
    Result<Culprit> culprit = find_culprit(word, *patrons);
    const bool may_go_on = !word.quoted && !is_number(word.text) && !parse_subject(word.text);
    // A name may have spaces, so it is not plain where it ends and a reason begins.
    for (Words rest = call.words; may_go_on && !rest.empty() && word.text.size() <= max_name_bytes;) {
        word = {word.text + ' ' + rest.take().text, true};
        if (const auto longer = find_culprit(word, *patrons)) {
            if (culprit && culprit->subject != longer->subject) {
                return Error{
                    fmt::format("that could be {} or {}; give a number, or the name in double quotes",
                                culprit->label(), longer->label())};
            }
            culprit = longer;
            call.words = rest;
        }
    }
    return culprit;
}

/// Runs `change` between two ticks, and then puts the sanctions on record.
Answer change_sanctions(const Call& call, const std::function<Answer(Server&, Time)>& change) {
    std::vector<Sanction> all;
    Answer answer = call.on_server([&](Server& server, Time now) {
        Answer changed = change(server, now);
        all = server.sanctions().all();
        return changed;
    });
    if (!answer || call.levers.store(std::move(all))) {
        return answer;
    }
    return *answer +
           "\nThis holds now, but is not saved yet: the records cannot be written. It will be tried again.";
}

Answer impose(Call& call, Kind kind) {
    const auto culprit = take_culprit(call);
    if (culprit && call.words.has_a_time_too_late()) {
        return Error{"the time goes before the reason; usage: " + call.usage};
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
            return patron.arena && patron.identity == call.caller.identity &&
                   applies_to(sanction.subject, patron.identity, patron.address);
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
    const Word word = call.words.peek();
    const auto culprit = take_culprit(call);
    if (!call.words.empty()) {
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
                return !sanction.name.empty() && name_key(sanction.name) == name_key(word.text);
            });
        }
        if (matches.empty() && kind == Kind::Ban && culprit &&
            std::ranges::count(server.config().banned, culprit->subject) > 0) {
            return Error{"that ban is in the config; take it out there, and reload"};
        }
        if (matches.size() != 1) {
            return Error{fmt::format(R"({} {} for {}; "bans" lists all, with the identity or range to give)",
                                     matches.empty() ? "there is no" : "there is more than one",
                                     name_of(kind), excerpt(word.text))};
        }
        server.sanctions().lift(kind, matches.front().subject);
        return fmt::format("Lifted the {} on {}", name_of(kind),
                           Culprit{matches.front().subject, matches.front().name}.label());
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
                                  names_of(patron), arena, ping, to_string(patron.address),
                                  to_hex(patron.identity));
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
    for (const Subject& subject : call.levers.config().settings.game.banned) {
        rows.push_back(fmt::format("ban   {}  by the config", shown(subject)));
    }
    return rows.empty() ? "Nobody is banned or muted." : fmt::format("{}", fmt::join(rows, "\n"));
}

} // namespace marble
