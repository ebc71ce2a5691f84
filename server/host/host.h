// Gives the server core a real socket and a real clock. Only the thread in `run` ever touches the core, so no
// other can hold up a tick by being slow.
#pragma once

#include "common/udp/socket.h"
#include "server/core/server.h"

#include <atomic>
#include <functional>
#include <mutex>
#include <vector>

namespace marble {

/// Work for the tick's thread. It must be quick.
using Chore = std::function<void(Server& server, Time now)>;

class Host {
public:
    Host(const ServerConfig& config, UdpSocket socket, const std::vector<Sanction>& sanctions = {});

    Address address() const { return address_; }

    /// Ticks until it is stopped or a drain is complete. `on_event` must not wait for anything.
    void run(const std::function<void(ServerEvent)>& on_event = {});

    // The rest may be called from any other thread.

    /// It is run right after the next tick, if there is one.
    void post(Chore chore);
    /// The same, and waits for it. False if it was not run, since the loop is stuck or has ended.
    bool visit(const Chore& chore);

    void stop();
    /// Whether the loop has come round lately.
    bool is_alive() const;
    bool is_taking_players() const { return taking_players_ && is_alive(); }

private:
    void await_tick();
    void fetch_datagrams();
    void turn(const std::function<void(ServerEvent)>& on_event);
    void hand_over(const std::function<void(ServerEvent)>& on_event);
    std::vector<Chore> take_chores();

    UdpSocket socket_;
    Address address_;
    Server server_;
    std::vector<Datagram> outgoing_;
    /// Since the last tick.
    std::size_t fetched_ = 0;
    Time fetching_time_{};
    std::atomic<Time> last_turn_;
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> taking_players_ = true;

    std::mutex mutex_;
    std::vector<Chore> chores_;
    bool ended_ = false;
};

} // namespace marble
