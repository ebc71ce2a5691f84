#include "client/lan/hosting.h"

#include "server/web/web_gateway.h"

namespace marble::client {

Result<HostedServer> start_hosting(server::ServerConfig config, const std::filesystem::path& page_folder) {
    constexpr std::uint16_t last_port = default_port + usual_ports - 1;
    for (std::uint16_t port = default_port; port <= last_port && server::has_page(page_folder); ++port) {
        auto socket = UdpSocket::open({.port = port});
        auto gateway =
            socket ? server::WebGateway::start(*socket, {{"", port}, page_folder}) : socket.error();
        if (gateway) {
            config.page.port = port;
            return HostedServer{server::ListenServer::start(config, std::move(*gateway)), true};
        }
    }
    for (std::uint16_t port = default_port;; ++port) {
        auto socket = UdpSocket::open({.port = port});
        if (socket) {
            return HostedServer{
                server::ListenServer::start(config, std::make_unique<UdpSocket>(std::move(*socket)))};
        }
        if (port == last_port) {
            return socket.error();
        }
    }
}

} // namespace marble::client
