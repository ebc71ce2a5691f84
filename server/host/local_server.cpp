#include "server/host/local_server.h"

#include "common/udp/addresses.h"

namespace marble {

Result<std::unique_ptr<LocalServer>> LocalServer::start(const ServerConfig& config) {
    auto socket = UdpSocket::open(ipv4_loopback(0));
    if (!socket) {
        return socket.error();
    }
    return std::make_unique<LocalServer>(config, std::move(*socket));
}

Result<std::unique_ptr<LocalServer>> LocalServer::start_public(const ServerConfig& config) {
    for (std::uint16_t port = default_port;; ++port) {
        auto socket = UdpSocket::open({.port = port});
        if (socket) {
            return std::make_unique<LocalServer>(config, std::move(*socket));
        }
        if (port + 1 == default_port + usual_ports) {
            return socket.error();
        }
    }
}

LocalServer::LocalServer(const ServerConfig& config, UdpSocket socket)
    : host_(config, std::move(socket)), thread_([this] { host_.run(); }) {}

LocalServer::~LocalServer() {
    host_.stop();
    thread_.join();
}

} // namespace marble
