// Answers to whatever supervises the process: its signals, and systemd's watchdog and stop timeout.
#pragma once

#include "server/daemon/log.h"
#include "server/runtime/server_loop.h"

#include <functional>
#include <memory>

namespace marble::server {

/// Supervision has a thread of its own, which never waits for anything else.
class Supervision {
public:
    /// After a second stop signal the process ends within this time, whatever it is waiting for.
    static constexpr std::chrono::seconds forced_stop_limit{2};
    /// Windows gives a process whose console is closed five seconds, some of which are needed for saving.
    static constexpr std::chrono::seconds closing_drain_time{2};

    /// A first SIGINT or SIGTERM begins a drain, and a second stops the loop. `loop` and `log` must outlive
    /// it. `on_hangup` is called for SIGHUP, and must not wait. `flush_time` is how long saving may take
    /// after a drain.
    Supervision(ServerLoop& loop, Log& log, std::function<void()> on_hangup, Time flush_time);
    ~Supervision();

    bool is_stop_forced() const;
    /// Notes that all records are saved, so that a forced stop from now on is a success.
    void note_flushed();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace marble::server
