// Gives the server core a transport and the clocks. Only the thread in `run` or `poll` ever touches the core,
// so no other can hold up a tick by being slow.
#pragma once

#include "common/transport/transport.h"
#include "server/core/server.h"

#include <atomic>
#include <functional>
#include <mutex>
#include <vector>

namespace marble::server {

/// A task is work for the tick's thread, and must be quick.
using Task = std::function<void(Server& server, Time now)>;

class ServerLoop {
public:
    ServerLoop(const ServerConfig& config, std::unique_ptr<Transport> transport,
               const std::vector<BanEntry>& bans = {});

    Address address() const { return address_; }

    /// Ticks until it is stopped or a drain is complete. `on_event` must not wait for anything.
    void run(const std::function<void(ServerEvent)>& on_event = {});
    /// Plays the ticks that are due by `now`, and never waits. A caller with no thread to spare uses it in
    /// place of `run`.
    void poll(Time now);

    // The rest may be called from any other thread.

    /// Queues a task, which runs right after the next tick, if there is one.
    void post(Task task);
    /// Queues a task, and waits for it. It returns false if the task was not run, since the loop is stuck or
    /// has ended.
    bool post_and_wait(const Task& task);

    void stop();
    /// Returns true if the loop has come round lately.
    bool is_alive() const;
    bool is_taking_players() const { return taking_players_ && is_alive(); }

private:
    void await_tick();
    void fetch_datagrams(Time now);
    void run_iteration(Time now, const std::function<void(ServerEvent)>& on_event);
    void flush(const std::function<void(ServerEvent)>& on_event);
    std::vector<Task> take_tasks();

    std::unique_ptr<Transport> transport_;
    Address address_;
    Server server_;
    std::vector<Datagram> outgoing_;
    /// Counts the datagrams since the last tick.
    std::size_t fetched_ = 0;
    Time fetching_time_{};
    std::atomic<Time> last_iteration_;
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> taking_players_ = true;

    std::mutex mutex_;
    std::vector<Task> tasks_;
    bool ended_ = false;
};

} // namespace marble::server
