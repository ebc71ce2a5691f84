// The HTTP routes through which probes and admins look at a server. They run on threads of their own.
#pragma once

#include "server/host/host.h"
#include "server/http/http_server.h"
#include "server/records/replay_archive.h"
#include "server/web/overview.h"

#include <memory>
#include <mutex>

namespace marble {

class HttpRoutes {
public:
    /// The references must outlive the routes.
    HttpRoutes(Host& host, Registrar& records, ReplayArchive& replays);

    /// Returns what an `HttpServer` needs to serve them. The routes must outlive that server.
    HttpService service();

private:
    HttpResponse respond(const HttpRequest& request);
    HttpResponse level_picture(const std::string& name);
    HttpResponse replay(const std::string& name) const;
    /// Returns null if the loop is stuck or has ended.
    std::shared_ptr<const Overview> look();
    std::vector<Leaderboard> leaderboards(const Overview& overview);

    Host& host_;
    Registrar& records_;
    ReplayArchive& replays_;
    Date started_;
    std::mutex mutex_;
    std::shared_ptr<const Overview> overview_;
    Time looked_at_{};
};

} // namespace marble
