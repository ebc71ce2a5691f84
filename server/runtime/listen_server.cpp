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
        arena.play_next(rotation[place % rotation.size()]);
        arena.skip_to_next();
    });
}

std::vector<std::string> ListenServer::player_names() {
    loop_.post([this](Server& server, Time now) {
        const std::scoped_lock lock{names_mutex_};
        names_.clear();
        for (const ClientInfo& client : server.clients(now)) {
            if (client.arena) {
                names_.insert(names_.end(), client.names.begin(), client.names.end());
            }
        }
    });
    const std::scoped_lock lock{names_mutex_};
    return names_;
}

} // namespace marble::server
