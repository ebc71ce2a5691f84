// Finds the servers on the local network. It searches for as long as it lives and is updated, and no longer.
#pragma once

#include "common/net/connectionless.h"
#include "common/net/handshake.h"
#include "common/transport/networks.h"
#include "common/transport/socket.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace marble::client {

struct FoundServer {
    Address address;
    /// All text in the info has been sanitized.
    ServerInfo server_info;
    Time ping;
    Time last_heard;
    /// This is set for a server that this game cannot play on. That is all that it says, so its `server_info`
    /// is empty.
    std::optional<Version> other_version{};
};

class ServerBrowser {
public:
    static constexpr std::size_t max_servers = 24;

    ServerBrowser();

    /// Reads the answers, and asks again when that is due. Call it once per frame.
    void update(Time now);

    /// Returns the servers in the order in which they first answered.
    const std::vector<FoundServer>& servers() const { return servers_; }

private:
    void ask(Time now);
    void hear(const Datagram& datagram, Time now);
    bool is_same(const FoundServer& a, const FoundServer& b) const;

    Result<UdpSocket> socket_;
    std::vector<Network> networks_;
    std::uint64_t nonce_ = 0;
    std::optional<Time> asked_at_;
    std::vector<FoundServer> servers_;
};

} // namespace marble::client
