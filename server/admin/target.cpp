#include "server/admin/target.h"

#include "common/level/diagnostics.h"
#include "common/text/names.h"
#include "common/text/skeleton.h"
#include "server/records/subjects.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble {
namespace {

/// One thing that a word can mean.
struct Reading {
    Target target;
    /// How to write it so that it can mean nothing else.
    std::string unambiguous;
};

using Readings = std::vector<Reading>;

Reading reading_of(const Patron& patron) {
    return {{patron.client.key, patron.names.front()}, fmt::format("number:{}", patron.number)};
}

Readings read_as_number(std::string_view text, const std::vector<Patron>& patrons) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const auto found = std::ranges::find_if(
        patrons, [&](const Patron& patron) { return std::to_string(patron.number) == text; });
    return found == patrons.end() ? Readings{} : Readings{reading_of(*found)};
}

Readings read_as_subject(std::string_view text, const std::vector<Patron>& patrons) {
    const auto subject = parse_subject(std::string{text});
    if (!subject) {
        return {};
    }
    const auto seen = std::ranges::find_if(
        patrons, [&](const Patron& patron) { return *subject == Subject{patron.client.key}; });
    const char* kind = std::holds_alternative<PublicKey>(*subject) ? "identity" : "address";
    return {{{*subject, seen == patrons.end() ? "" : seen->names.front()}, fmt::format("{}:{}", kind, text)}};
}

/// A name that only looks the same counts too, since the admin cannot have told the two apart in a list.
Readings read_as_name(std::string_view text, const std::vector<Patron>& patrons) {
    const NameSkeletons wanted{text};
    Readings on;
    Readings left;
    for (const Patron& patron : patrons) {
        if (std::ranges::any_of(patron.names, [&](const std::string& name) {
                return wanted.looks_like(NameSkeletons{name});
            })) {
            (patron.arena ? on : left).push_back(reading_of(patron));
        }
    }
    return on.empty() ? left : on;
}

struct WhoKind {
    std::string_view prefix;
    Readings (*read)(std::string_view text, const std::vector<Patron>& patrons);
};

constexpr std::array who_kinds{WhoKind{"number:", read_as_number}, WhoKind{"identity:", read_as_subject},
                               WhoKind{"address:", read_as_subject}, WhoKind{"name:", read_as_name}};

/// A prefix or double quotes settle the kind, whatever anyone calls themselves.
Readings read_word(const Word& word, const std::vector<Patron>& patrons) {
    if (word.quoted) {
        return read_as_name(word.text, patrons);
    }
    for (const WhoKind& kind : who_kinds) {
        if (word.text.starts_with(kind.prefix)) {
            return kind.read(word.text.substr(kind.prefix.size()), patrons);
        }
    }
    Readings readings;
    for (const auto read : {read_as_number, read_as_subject, read_as_name}) {
        std::ranges::move(read(word.text, patrons), std::back_inserter(readings));
    }
    return readings;
}

} // namespace

std::string Target::label() const {
    return name.empty() ? to_string(subject) : '"' + name + '"';
}

Result<Target> take_target(Words& words, const std::vector<Patron>& patrons) {
    const Word first = words.take();
    Readings readings = read_word(first, patrons);
    // A name may have spaces, so it is not plain where it ends and a reason begins.
    const bool is_settled = first.quoted || std::ranges::any_of(readings, [&](const Reading& one) {
                                return one.unambiguous == first.text;
                            });
    std::string text = first.text.substr(first.text.starts_with("name:") ? first.text.find(':') + 1 : 0);
    for (Words rest = words; !is_settled && !rest.empty() && text.size() <= max_name_bytes;) {
        text += ' ' + rest.take().text;
        if (const Readings longer = read_as_name(text, patrons); !longer.empty()) {
            readings.insert(readings.end(), longer.begin(), longer.end());
            words = rest;
        }
    }
    if (readings.empty()) {
        return Error{fmt::format(
            R"({} is no person, identity or address; "players" lists who is on, and "bots" changes the bots)",
            excerpt(first.text))};
    }
    std::vector<Subject> subjects;
    std::vector<std::string> choices;
    for (const auto& [target, unambiguous] : readings) {
        if (std::ranges::count(subjects, target.subject) == 0) {
            subjects.push_back(target.subject);
            choices.push_back(fmt::format("{} for {}", unambiguous, target.label()));
        }
    }
    if (choices.size() > 1) {
        return Error{fmt::format("{} could mean more than one; write {}", excerpt(first.text),
                                 fmt::join(choices, ", or "))};
    }
    return readings.front().target;
}

} // namespace marble
