#include "server/runtime/listen_server.h"

namespace marble::server {

ListenServer::~ListenServer() {
    if (thread_.joinable()) {
        loop_.stop();
        thread_.join();
    }
}

std::unique_ptr<ListenServer> ListenServer::start(const ServerConfig& config,
                                                  std::unique_ptr<Transport> transport) {
    auto server = std::make_unique<ListenServer>(config, std::move(transport));
    server->thread_ = std::thread{[&loop = server->loop_] { loop.run(); }};
    return server;
}

void ListenServer::update(Time now) {
    if (!thread_.joinable()) {
        loop_.poll(now);
    }
}

void ListenServer::replace_levels(Rotation rotation) {
    loop_.post([rotation = std::move(rotation)](Server& server, Time now) {
        Arena& arena = server.rooms()[0].arena;
        // A level whose name was changed is still known by its place.
        const std::size_t place =
            place_in_rotation(rotation, arena.rotation_entry())
                .value_or(place_in_rotation(arena.rotation(), arena.rotation_entry()).value_or(0));
        ServerConfig config = server.config();
        config.rotation = rotation;
        server.configure(config, now);
        if (!arena.is_in_lobby()) {
            server.rooms()[0].flow.change_level(rotation[place % rotation.size()]);
        }
    });
}

} // namespace marble::server
