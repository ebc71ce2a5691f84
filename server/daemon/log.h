// The server's log, on standard error. A thread of its own writes it, so a slow reader cannot delay a tick.
#pragma once

#include "server/core/log_line.h"

#include <memory>

namespace marble::server {

class Log {
public:
    Log(bool as_json, Severity least);
    /// Waits until all is written, unless the reader is stuck.
    ~Log();

    // Both of these functions may be called from any thread.
    void write(const LogLine& line);
    /// Writes a line whatever its severity.
    void write_always(const LogLine& line);

private:
    struct State;

    bool as_json_;
    Severity least_;
    std::unique_ptr<State> state_;
};

} // namespace marble::server
