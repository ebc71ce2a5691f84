// Takes a command's line apart, word by word.
#pragma once

#include "common/base/result.h"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace marble {

struct Word {
    std::string text;
    /// It is then a name, whatever it looks like.
    bool quoted = false;
};

class Words {
public:
    explicit Words(std::string_view line);

    bool empty() const { return rest_.empty(); }
    /// Up to a space, or all that is within double quotes. Empty at the end.
    Word take();
    Word peek() const { return Words{*this}.take(); }
    /// All that is left, without the quotes if it is one quoted word.
    std::string take_rest();

    /// A time such as `90s`, `15m`, `2h`, `7d` or `4w`, if that is next. Nothing, too, for `forever`.
    Result<std::optional<std::chrono::seconds>> take_duration();

    /// Returns true if all that is left is one word such as "off" or "cancel", with which a person calls
    /// something off.
    bool is_only_a_cancel() const;
    /// No time is next, but there is one at the end, as in "spamming 1h".
    bool has_a_time_too_late() const;

private:
    std::string_view rest_;
};

} // namespace marble
