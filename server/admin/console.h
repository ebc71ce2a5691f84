// Carries out admins' commands, wherever they were typed, and logs each use.
#pragma once

#include "server/admin/call.h"

#include <mutex>

namespace marble {

class Console {
public:
    /// `levers` must outlive it.
    explicit Console(Levers& levers) : levers_(levers) {}

    /// How a command is scheduled among others.
    enum class Pace : std::uint8_t {
        /// It may read or prepare levels or copy files, or a reload would undo it. Such commands take turns.
        Slow,
        /// It runs beside a slow one, but keeps its place among the lines of a script.
        Quick,
        /// It moderates players, and waits for nothing.
        Urgent,
    };

    static Pace pace_of(std::string_view line);

    /// From any thread but the tick's. The answer may have several lines, with no line break after the last.
    Answer run(std::string_view line, const Caller& caller);

private:
    Levers& levers_;
    std::mutex slow_commands_;
    ChatPager pager_;
};

} // namespace marble
