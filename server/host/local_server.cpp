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

LocalServer::LocalServer(const ServerConfig& config, UdpSocket socket)
    : host_(config, std::move(socket)), thread_([this] { host_.run({}); }) {}

LocalServer::~LocalServer() {
    host_.stop();
    thread_.join();
}

} // namespace marble
