// A line for the server's log, before it is made into text or JSON.
#pragma once

#include "common/net/datagram.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace marble {

enum class Severity : std::uint8_t { Info, Warning, Error };

struct Fact {
    /// A literal.
    std::string_view key;
    std::variant<std::string, std::int64_t, Address> value;
};

/// Whatever a player wrote goes among the facts, where it is quoted, and never into the message.
struct LogLine {
    std::string message;
    std::vector<Fact> facts{};
    Severity severity = Severity::Info;
};

/// People count arenas from 1.
inline Fact arena_fact(std::size_t index) {
    return {"arena", static_cast<std::int64_t>(index + 1)};
}

} // namespace marble
