// Joins the client core to a transport, and on request puts a simulated network between them.
#pragma once

#include "client/core/client.h"
#include "common/net/network_simulator.h"
#include "common/transport/transport.h"

namespace marble::client {

class OnlineClient {
public:
    /// Starts the handshake, and returns at once.
    OnlineClient(ClientConfig config, std::unique_ptr<Transport> transport, const NetworkConditions& added,
                 Time now);
    /// Sends a disconnect to the server.
    ~OnlineClient();

    /// Receives, runs one frame of the client, and sends.
    void update(const LocalInput& input, Time now);
    /// Keeps the simulated network moving between frames, so that its delays are not rounded up to whole
    /// frames.
    void pump(Time now);

    Client& client() { return client_; }
    const Client& client() const { return client_; }
    TransportKind transport() const { return transport_->address().transport; }
    /// Returns the UDP payload received, including what the simulated network then lost.
    std::uint64_t bytes_down() const { return down_.bytes_sent(); }

private:
    std::unique_ptr<Transport> transport_;
    Client client_;
    NetworkConditions added_;
    NetworkSimulator up_{first_64_bits(random_secret())};
    NetworkSimulator down_{first_64_bits(random_secret())};
    Time pumped_at_{};
};

} // namespace marble::client
