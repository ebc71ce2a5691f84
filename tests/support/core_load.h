// The server core with a crowd of `LiteClient`s, on virtual time and a network without delay.
#pragma once

#include "server/core/server.h"
#include "tests/support/lite_client.h"

#include <functional>
#include <map>

namespace marble::test {

using namespace server;

class CoreLoad {
public:
    explicit CoreLoad(const ServerConfig& config) : server_(config, Secret{}, {}) {}

    void join(const ArenaChoice& arena = {});
    /// Removes the client that has been there longest.
    void leave();
    bool all_play() const;

    void tick();
    Server& server() { return server_; }

    /// This function is given the server's share of each tick to run, and so can measure that alone.
    std::function<void(const std::function<void()>&)> measure = [](const auto& turn) { turn(); };

private:
    void post(std::uint64_t number, LiteClient& lite_client);

    Server server_;
    Time now_{};
    std::uint64_t joined_ = 0;
    std::map<std::uint64_t, LiteClient> lite_clients_;
    std::vector<Datagram> to_server_;
    std::vector<Datagram> from_server_;
};

} // namespace marble::test
