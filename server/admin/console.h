// Carries out admins' commands, wherever they were typed, and logs each use.
#pragma once

#include "server/admin/commands.h"

#include <mutex>

namespace marble::server {

class Console {
public:
    /// `backend` must outlive the console.
    explicit Console(AdminBackend& backend) : backend_(backend) {}

    /// How a command is scheduled among others.
    enum class Pace : std::uint8_t {
        /// A slow command may read or prepare levels or copy files, or a reload would undo it. Such commands
        /// take turns.
        Slow,
        /// A quick command runs beside a slow one, but keeps its place among the lines of a script.
        Quick,
        /// An urgent command moderates players, and waits for nothing.
        Urgent,
    };

    static Pace pace_of(std::string_view line);

    /// Runs a command, on any thread but the tick's. The answer may have several lines, with no line break
    /// after the last.
    CommandResult run(std::string_view line, const CommandSource& source);

private:
    AdminBackend& backend_;
    std::mutex slow_commands_;
    ChatPager pager_;
};

} // namespace marble::server
