#include "server/host/listen_server.h"

#include "common/udp/addresses.h"

namespace marble::server {

Result<std::unique_ptr<ListenServer>> ListenServer::start(const ServerConfig& config) {
    auto socket = UdpSocket::open(ipv4_loopback(0));
    if (!socket) {
        return socket.error();
    }
    return std::make_unique<ListenServer>(config, std::move(*socket));
}

Result<std::unique_ptr<ListenServer>> ListenServer::start_public(const ServerConfig& config) {
    for (std::uint16_t port = default_port;; ++port) {
        auto socket = UdpSocket::open({.port = port});
        if (socket) {
            return std::make_unique<ListenServer>(config, std::move(*socket));
        }
        if (port + 1 == default_port + usual_ports) {
            return socket.error();
        }
    }
}

ListenServer::ListenServer(const ServerConfig& config, UdpSocket socket)
    : loop_(config, std::move(socket)), thread_([this] { loop_.run(); }) {}

ListenServer::~ListenServer() {
    loop_.stop();
    thread_.join();
}

} // namespace marble::server
