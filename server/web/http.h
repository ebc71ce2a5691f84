// The HTTP routes through which probes and admins look at a server. They run on threads of their own.
#pragma once

#include "common/udp/addresses.h"
#include "server/host/host.h"
#include "server/records/replay_archive.h"
#include "server/web/overview.h"

#include <atomic>
#include <memory>
#include <mutex>
#include <thread>

namespace marble {

class BriskServer;

class HttpRoutes {
public:
    /// The references must outlive the routes. Port 0 means any free port.
    static Result<std::unique_ptr<HttpRoutes>> start(const HostPort& where, Host& host, Registrar& records,
                                                     ReplayArchive& replays);

    /// `server` is already bound to `where`.
    HttpRoutes(std::unique_ptr<BriskServer> server, HostPort where, Host& host, Registrar& records,
               ReplayArchive& replays);
    ~HttpRoutes();

    const HostPort& where() const { return where_; }

private:
    void add_routes();
    void add_files();
    /// Null if the loop is stuck or has ended.
    std::shared_ptr<const Overview> look();
    std::vector<Leaderboard> leaderboards(const Overview& overview);

    std::unique_ptr<BriskServer> server_;
    HostPort where_;
    Host& host_;
    Registrar& records_;
    ReplayArchive& replays_;
    Date started_;

    std::mutex mutex_;
    std::shared_ptr<const Overview> overview_;
    Time looked_at_{};

    std::atomic<bool> finished_ = false;
    std::thread thread_;
};

} // namespace marble
