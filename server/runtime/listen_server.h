// A listen server: the real server inside a program that hosts its own game.
#pragma once

#include "server/runtime/server_loop.h"

#include <thread>

namespace marble::server {

class ListenServer {
public:
    /// Makes a server with no thread, which runs only in `update`.
    ListenServer(const ServerConfig& config, std::unique_ptr<Transport> transport)
        : loop_(config, std::move(transport)) {}
    ~ListenServer();

    /// Starts a server on a thread of its own, so that other players' ticks never wait for the host's frames.
    static std::unique_ptr<ListenServer> start(const ServerConfig& config,
                                               std::unique_ptr<Transport> transport);

    /// Plays the ticks that are due, unless the server has a thread.
    void update(Time now);

    Address address() const { return loop_.address(); }
    /// Changes the levels, and restarts the round on the new version of the level that is being played.
    void replace_levels(Rotation rotation);

private:
    ServerLoop loop_;
    std::thread thread_;
};

} // namespace marble::server
