// Carries out admins' commands, wherever they were typed, and logs each use.
#pragma once

#include "server/admin/call.h"

#include <mutex>

namespace marble {

class Console {
public:
    /// `levers` must outlive it.
    explicit Console(Levers& levers) : levers_(levers) {}

    /// Returns true for a command that may read or prepare levels or copy files, or that a reload would undo.
    /// Those take
    /// turns. All others, such as `ban`, run at once beside them.
    static bool is_slow(std::string_view line);

    /// From any thread but the tick's. The answer may have several lines, with no line break after the last.
    Answer run(std::string_view line, const Caller& caller);

private:
    Levers& levers_;
    std::mutex slow_commands_;
    ChatPager pager_;
};

} // namespace marble
