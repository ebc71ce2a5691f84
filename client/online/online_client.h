// Gives the client core a real socket and a real clock, and on request a worse network than the real one.
#pragma once

#include "client/core/client.h"
#include "common/base/result.h"
#include "common/net/network_simulator.h"
#include "common/udp/socket.h"

#include <memory>

namespace marble::client {

class OnlineClient {
public:
    static constexpr std::chrono::milliseconds pump_interval{2};

    /// Starts the handshake, and returns at once.
    static Result<std::unique_ptr<OnlineClient>> connect(ClientConfig config,
                                                         const NetworkConditions& added = {});

    OnlineClient(ClientConfig config, const NetworkConditions& added, UdpSocket socket);
    /// Sends a disconnect to the server.
    ~OnlineClient();

    /// Receives, runs one frame of the client, and sends.
    void update(const LocalInput& input);

    /// Keeps the added network moving between frames, so that its delays are not rounded up to whole frames.
    void pump();

    /// Sleeps, and pumps meanwhile if there is anything to pump for.
    void wait_until(Time time);

    Client& client() { return client_; }
    const Client& client() const { return client_; }
    /// Returns the UDP payload received, including what the simulated network then lost.
    std::uint64_t bytes_down() const { return down_.bytes_sent(); }

private:
    UdpSocket socket_;
    Client client_;
    NetworkConditions added_;
    NetworkSimulator up_;
    NetworkSimulator down_;
};

} // namespace marble::client
