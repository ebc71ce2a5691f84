// How a server lets browsers in.
#pragma once

#include "common/transport/addresses.h"
#include "server/web/peer_limits.h"

#include <filesystem>

namespace marble::server {

struct WebConfig {
    /// The web port. An empty host means every address.
    HostPort listen;
    std::filesystem::path page_folder{};
    /// Where the internet reaches the game's UDP port, if that is not the link's host. Port 0 means the
    /// port's own number.
    std::optional<HostPort> public_address{};
    std::vector<AddressRange> trusted_proxies{};
    PeerLimits limits{};
};

} // namespace marble::server
