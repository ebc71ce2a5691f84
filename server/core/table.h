// An arena with all that goes on around it: its clients, its chat, its news for clients, and its results.
#pragma once

#include "server/core/arena.h"
#include "server/core/bulletin.h"
#include "server/core/forum.h"
#include "server/core/outbox.h"

#include <string>
#include <vector>

namespace marble {

class Table {
public:
    Table(const ServerConfig& config, std::size_t index, std::string code, std::uint64_t seed)
        : arena(config, seed), index_(index), code_(std::move(code)) {}

    std::size_t index() const { return index_; }
    /// Empty unless it is private.
    const std::string& code() const { return code_; }
    ArenaStatus status() const;

    /// Takes its clients' input, plays a tick, tells them, and reports what came of it.
    void tick(Time now, Date today, Outbox& out);

    Arena arena;
    Forum forum;
    Bulletin bulletin;
    /// The server owns them. All the work for one arena is done in one go, while it is in the CPU's cache.
    std::vector<Session*> sessions;

private:
    void report(Phase before, Outbox& out);
    void report_finishes(Outbox& out);
    void report_result(Outbox& out);
    LogLine log_line(std::string message) const;

    std::size_t index_;
    std::string code_;
    RoundNumber round_ = 0;
};

} // namespace marble
