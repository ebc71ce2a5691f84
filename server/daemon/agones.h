// Keeps an Agones fleet informed, through the REST API of the SDK's sidecar on this machine.
#pragma once

#include "server/daemon/log.h"
#include "server/runtime/server_loop.h"

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace marble::server {

/// Decides which state to ask for. It does no I/O.
class AgonesState {
public:
    /// How long a server that a matchmaker has allocated waits for its players.
    static constexpr std::chrono::minutes no_show_limit{2};

    /// A call takes effect a little later. Until then the sidecar still reports the old state.
    static constexpr std::chrono::seconds settling_time{5};

    /// Returns "/ready", "/allocate", or nothing if the state is right.
    std::optional<std::string> next_call(bool occupied, Time now);
    void note_success(const std::string& call, Time now);
    /// Notes the state as the sidecar has it.
    void note_state(const std::string& state, Time now);

private:
    enum class State : std::uint8_t { Starting, Ready, Allocated };

    State state_ = State::Starting;
    Time called_at_{};
    /// Since when the server has been allocated by someone else, with nobody on.
    std::optional<Time> expecting_since_;
};

class Agones {
public:
    /// Returns the sidecar's port, if `AGONES_SDK_HTTP_PORT` is set.
    static Result<std::optional<std::uint16_t>> port_from_environment();

    /// `loop` and `log` must outlive the object.
    Agones(std::uint16_t port, ServerLoop& loop, Log& log);
    /// Asks for the pod to be shut down.
    ~Agones();

private:
    void work();
    bool post(const std::string& path);
    std::string fetch_state() const;

    std::uint16_t port_;
    ServerLoop& loop_;
    Log& log_;
    bool unreachable_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace marble::server
