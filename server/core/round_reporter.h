// Reports what happens in an arena's rounds: to the log, to the records, and as game events.
#pragma once

#include "server/core/arena.h"
#include "server/core/outbox.h"

namespace marble::server {

class RoundReporter {
public:
    RoundReporter(std::size_t arena_index, std::string arena_name)
        : arena_index_(arena_index), arena_name_(std::move(arena_name)) {}

    /// Reports what has changed since the last call. It is called after each of the arena's ticks.
    void report(const Arena& arena, WallTime wall_now, Outbox& out);
    /// Reports a cup that the round which was reported last has decided.
    void report_cup(const Cup& cup, WallTime wall_now, Outbox& out) const;
    /// Reports that a pause has begun or ended, if it has since the last call.
    void report_pause(bool is_paused, Outbox& out);

private:
    void report_goal(const Arena& arena, Outbox& out) const;
    void report_result(const Arena& arena, WallTime wall_now, Outbox& out) const;
    LogLine log_line(const Arena& arena, std::string message) const;

    std::size_t arena_index_;
    std::string arena_name_;
    // These are as they were at the last call.
    RoundNumber round_number_ = 0;
    bool is_paused_ = false;
    Phase phase_ = Phase::Waiting;
    std::optional<Ticks> bout_decided_at_;
};

} // namespace marble::server
