// Finds the UDP addresses of the server that an invite names.
#pragma once

#include "common/transport/invite.h"

namespace marble::inline http {

struct LocatedServer {
    /// This is the game's own port, also where the invite was a link.
    HostPort server;
    std::vector<Address> addresses;
    /// The link is empty unless the invite was one, and its page has answered. It has no code.
    std::string link{};
    /// Unless it is empty, this is the likely reason if the server then does not answer.
    std::string advice{};
};

/// Looks up the name. For a link it first asks the page's web server for the game's port. It may wait for
/// seconds.
Result<LocatedServer> locate(const Invite& invite);

} // namespace marble::inline http
