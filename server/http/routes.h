// The HTTP routes through which probes and admins look at a server. They run on threads of their own.
#pragma once

#include "common/http/event_stream.h"
#include "common/http/http_server.h"
#include "server/http/status_views.h"
#include "server/records/replay_archive.h"
#include "server/runtime/server_loop.h"

#include <memory>
#include <mutex>

namespace marble::server {

class HttpRoutes {
public:
    /// The references must outlive the routes.
    HttpRoutes(ServerLoop& loop, RecordStore& records, ReplayArchive& replays);

    /// Returns what an `HttpServer` needs to serve them. The routes must outlive that server.
    HttpService service();
    /// Sends an event to those who follow `/events`, and never waits for them.
    void publish(const GameEvent& event);

private:
    HttpResponse respond(const HttpRequest& request);
    HttpResponse rounds(const HttpRequest& request);
    HttpResponse level_picture(const std::string& name);
    HttpResponse replay(const std::string& name) const;
    /// Returns null if the loop is stuck or has ended.
    std::shared_ptr<const StatusSnapshot> take_snapshot();
    std::vector<Leaderboard> leaderboards(const StatusSnapshot& snapshot);

    ServerLoop& loop_;
    RecordStore& records_;
    ReplayArchive& replays_;
    WallTime started_;
    EventStream events_;
    std::mutex mutex_;
    std::shared_ptr<const StatusSnapshot> snapshot_;
    Time snapshot_time_{};
};

} // namespace marble::server
