// A listen server: a real server on a thread of its own, for a program that hosts its own game.
#pragma once

#include "common/base/result.h"
#include "server/host/server_loop.h"

#include <memory>
#include <thread>

namespace marble::server {

class ListenServer {
public:
    /// Starts on a free loopback port, for this machine alone.
    static Result<std::unique_ptr<ListenServer>> start(const ServerConfig& config);
    /// Starts on every address, and the first of the usual ports that is free.
    static Result<std::unique_ptr<ListenServer>> start_public(const ServerConfig& config);

    ListenServer(const ServerConfig& config, UdpSocket socket);
    ~ListenServer();

    ServerLoop& loop() { return loop_; }

private:
    ServerLoop loop_;
    std::thread thread_;
};

} // namespace marble::server
