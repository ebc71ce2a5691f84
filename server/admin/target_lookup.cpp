#include "server/admin/target_lookup.h"

#include "common/level/diagnostics.h"
#include "common/text/names.h"
#include "server/records/ban_target.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble::server {
namespace {

/// One thing that a word can mean.
struct Reading {
    Target target;
    /// How to write it so that it can mean nothing else.
    std::string unambiguous;
};

using Readings = std::vector<Reading>;

Reading reading_of(const ClientInfo& info) {
    return {{info.client.key, info.names.front()}, fmt::format("number:{}", info.number)};
}

Readings read_as_number(std::string_view text, const std::vector<ClientInfo>& clients) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const auto found = std::ranges::find_if(
        clients, [&](const ClientInfo& info) { return std::to_string(info.number) == text; });
    return found == clients.end() ? Readings{} : Readings{reading_of(*found)};
}

Readings read_as_ban_target(std::string_view text, const std::vector<ClientInfo>& clients) {
    const auto ban_target = parse_ban_target(std::string{text});
    if (!ban_target) {
        return {};
    }
    const auto seen = std::ranges::find_if(
        clients, [&](const ClientInfo& info) { return *ban_target == BanTarget{info.client.key}; });
    const char* kind = std::holds_alternative<PublicKey>(*ban_target) ? "identity" : "address";
    return {
        {{*ban_target, seen == clients.end() ? "" : seen->names.front()}, fmt::format("{}:{}", kind, text)}};
}

/// A name that only looks the same counts too, since the admin cannot have told the two apart in a list.
Readings read_as_name(std::string_view text, const std::vector<ClientInfo>& clients) {
    const NameSkeletons wanted{text};
    Readings on;
    Readings left;
    for (const ClientInfo& info : clients) {
        if (std::ranges::any_of(info.names, [&](const std::string& name) {
                return wanted.looks_like(NameSkeletons{name});
            })) {
            auto& readings = info.arena ? on : left;
            readings.push_back(reading_of(info));
        }
    }
    return on.empty() ? left : on;
}

struct WhoKind {
    std::string_view prefix;
    Readings (*read)(std::string_view text, const std::vector<ClientInfo>& clients);
};

constexpr std::array who_kinds{WhoKind{"number:", read_as_number}, WhoKind{"identity:", read_as_ban_target},
                               WhoKind{"address:", read_as_ban_target}, WhoKind{"name:", read_as_name}};

/// A prefix or double quotes settle the kind, whatever anyone calls themselves.
Readings read_word(const Arg& word, const std::vector<ClientInfo>& clients) {
    if (word.quoted) {
        return read_as_name(word.text, clients);
    }
    for (const WhoKind& kind : who_kinds) {
        if (word.text.starts_with(kind.prefix)) {
            return kind.read(word.text.substr(kind.prefix.size()), clients);
        }
    }
    Readings readings;
    for (const auto read : {read_as_number, read_as_ban_target, read_as_name}) {
        std::ranges::move(read(word.text, clients), std::back_inserter(readings));
    }
    return readings;
}

} // namespace

std::string Target::label() const {
    return name.empty() ? to_string(ban_target) : '"' + name + '"';
}

Result<Target> take_target(ArgParser& args, const std::vector<ClientInfo>& clients) {
    const Arg first = args.take();
    Readings readings = read_word(first, clients);
    // A name may have spaces, so it is not plain where it ends and a reason begins.
    const bool is_settled = first.quoted || std::ranges::any_of(readings, [&](const Reading& one) {
                                return one.unambiguous == first.text;
                            });
    std::string text = first.text.substr(first.text.starts_with("name:") ? first.text.find(':') + 1 : 0);
    for (ArgParser rest = args; !is_settled && !rest.empty() && text.size() <= max_name_bytes;) {
        text += ' ' + rest.take().text;
        if (const Readings longer = read_as_name(text, clients); !longer.empty()) {
            readings.insert(readings.end(), longer.begin(), longer.end());
            args = rest;
        }
    }
    if (readings.empty()) {
        return Error{fmt::format(
            R"({} is no person, identity or address; "players" lists who is on, and "bots" changes the bots)",
            excerpt(first.text))};
    }
    std::vector<BanTarget> subjects;
    std::vector<std::string> choices;
    for (const auto& [target, unambiguous] : readings) {
        if (std::ranges::count(subjects, target.ban_target) == 0) {
            subjects.push_back(target.ban_target);
            choices.push_back(fmt::format("{} for {}", unambiguous, target.label()));
        }
    }
    if (choices.size() > 1) {
        return Error{fmt::format("{} could mean more than one; write {}", excerpt(first.text),
                                 fmt::join(choices, ", or "))};
    }
    return readings.front().target;
}

} // namespace marble::server
