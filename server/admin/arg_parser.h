// Takes a command's line apart, word by word.
#pragma once

#include "common/base/result.h"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace marble::server {

struct Arg {
    std::string text;
    /// A quoted argument is a name, whatever it looks like.
    bool quoted = false;
};

class ArgParser {
public:
    explicit ArgParser(std::string_view line);

    bool empty() const { return rest_.empty(); }
    /// Takes the text up to a space, or all that is within double quotes. It is empty at the end.
    Arg take();
    Arg peek() const { return ArgParser{*this}.take(); }
    /// Takes all that is left, without the quotes if it is one quoted word.
    std::string take_rest();

    /// Takes a time such as `90s`, `15m`, `2h`, `7d` or `4w`, if that is next. `forever` gives nothing too.
    Result<std::optional<std::chrono::seconds>> take_duration();

    /// Returns true if all that is left is one word such as "off" or "cancel", with which a person calls
    /// something off.
    bool is_only_a_cancel() const;
    /// Returns true if no time is next, but there is one at the end, as in "spamming 1h".
    bool has_a_time_too_late() const;

private:
    std::string_view rest_;
};

} // namespace marble::server
