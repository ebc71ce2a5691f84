// Invites, which say where to play: an address with the code of a private arena, or a link to a server's
// page.
#pragma once

#include "common/transport/addresses.h"

namespace marble::inline transport {

/// Where a web server has the game's page.
struct PageUrl {
    bool is_https = false;
    HostPort server;
    /// The path begins and ends with a slash.
    std::string path = "/";
};

struct Invite {
    /// For a link this is a guess, which holds if the page does not name the game's port.
    HostPort server;
    /// The code is empty unless the arena is private.
    std::string code{};
    std::optional<PageUrl> page{};
};

/// Reads an invite as it may be pasted: `HOST[:PORT][/CODE]`, or a link such as `https://host/#CODE`. A link
/// to a static host stands for the server that its `?server=` names.
Result<Invite> parse_invite(std::string_view pasted);

/// Returns the URL, without the port if that is the scheme's own.
std::string to_string(const PageUrl& url);

} // namespace marble::inline transport
