// Gives the client core a real socket and a real clock.
#pragma once

#include "client/core/client.h"
#include "common/base/result.h"
#include "common/udp/socket.h"

#include <cstdint>
#include <memory>

namespace marble {

class OnlineClient {
public:
    /// Starts the handshake, and returns at once.
    static Result<std::unique_ptr<OnlineClient>> connect(ClientConfig config);

    OnlineClient(ClientConfig config, UdpSocket socket);
    /// Says goodbye to the server.
    ~OnlineClient();

    /// Once per frame.
    void update(const LocalInput& input);

    const Client& client() const { return client_; }

    /// UDP payload.
    std::uint64_t bytes_received() const { return bytes_received_; }
    std::uint64_t bytes_sent() const { return bytes_sent_; }

private:
    void flush();

    UdpSocket socket_;
    Client client_;
    std::uint64_t bytes_received_ = 0;
    std::uint64_t bytes_sent_ = 0;
};

} // namespace marble
