// A line for the server's log, before it is made into text or JSON.
#pragma once

#include "common/net/datagram.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace marble::server {

enum class Severity : std::uint8_t { Info, Warning, Error };

struct LogField {
    /// The key is a string literal.
    std::string_view key;
    std::variant<std::string, std::int64_t, Address> value;
};

/// Whatever a player wrote goes among the fields, where it is quoted, and never into the message.
struct LogLine {
    std::string message;
    std::vector<LogField> fields{};
    Severity severity = Severity::Info;
};

/// Returns the field for an arena, which people count from 1.
inline LogField arena_field(std::size_t index) {
    return {"arena", static_cast<std::int64_t>(index + 1)};
}

} // namespace marble::server
