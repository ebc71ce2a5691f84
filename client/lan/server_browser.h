// Finds the servers on the local network. It searches for as long as it lives and is updated, and no longer.
#pragma once

#include "common/net/handshake.h"
#include "common/udp/socket.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace marble {

struct FoundServer {
    Address address;
    /// Its text has been cleaned.
    Advert advert;
    Time ping;
    Time last_heard;
};

class ServerBrowser {
public:
    static constexpr std::size_t max_servers = 24;

    ServerBrowser();

    /// Once per frame.
    void update(Time now);

    /// In the order in which they first answered.
    const std::vector<FoundServer>& servers() const { return servers_; }

private:
    void ask(Time now);
    void hear(const Datagram& datagram, Time now);

    Result<UdpSocket> socket_;
    std::uint64_t nonce_ = 0;
    std::optional<Time> asked_at_;
    std::vector<FoundServer> servers_;
};

} // namespace marble
