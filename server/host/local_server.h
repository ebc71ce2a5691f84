// A real server on a thread of its own, for a program that hosts its own game.
#pragma once

#include "common/base/result.h"
#include "server/host/host.h"

#include <memory>
#include <thread>

namespace marble {

class LocalServer {
public:
    /// On a free loopback port, for this machine alone.
    static Result<std::unique_ptr<LocalServer>> start(const ServerConfig& config);
    /// On every address, and the first of the usual ports that is free.
    static Result<std::unique_ptr<LocalServer>> start_public(const ServerConfig& config);

    LocalServer(const ServerConfig& config, UdpSocket socket);
    ~LocalServer();

    Host& host() { return host_; }

private:
    Host host_;
    std::thread thread_;
};

} // namespace marble
