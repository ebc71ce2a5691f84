// Starts the server of a game that is hosted for friends.
#pragma once

#include "server/runtime/listen_server.h"
#include "server/web/page_files.h"

namespace marble::client {

struct HostedServer {
    std::unique_ptr<server::ListenServer> server;
    /// The page is served on the TCP port of the same number as the game's UDP port.
    bool serves_page = false;
};

/// Listens on every address, at the first of the usual ports that is free. It serves the page too if that is
/// in `page_folder`, and some port is free for both.
Result<HostedServer> start_hosting(server::ServerConfig config,
                                   const std::filesystem::path& page_folder = server::bundled_page_folder());

} // namespace marble::client
