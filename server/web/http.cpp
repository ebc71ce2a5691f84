#include "server/web/http.h"

#include "common/level/svg.h"
#include "common/os/files.h"
#include "common/replay/blocks.h"
#include "common/udp/clock.h"
#include "server/web/brisk_server.h"
#include "server/web/metrics.h"
#include "server/web/status_json.h"
#include "server/web/status_page.h"

namespace marble {
namespace {

void answer_probe(httplib::Response& response, bool fine, const char* otherwise) {
    response.status = fine ? 200 : 503;
    response.set_content(fine ? "ok\n" : otherwise, "text/plain");
}

} // namespace

Result<std::unique_ptr<HttpRoutes>> HttpRoutes::start(const HostPort& where, Host& host, Registrar& records,
                                                      ReplayArchive& replays) {
    auto server = std::make_unique<BriskServer>();
    errno = 0;
    int port = where.port;
    if (port == 0) {
        port = server->bind_to_any_port(where.host);
    } else if (!server->bind_to_port(where.host, port)) {
        port = -1;
    }
    if (port < 0) {
        const char* cause = errno == EACCES ? "permission denied" : "this machine does not have that address";
        cause = errno == EADDRINUSE
                    ? "the port is in use; stop the other program, or choose another with --http"
                    : cause;
        return Error{"cannot serve HTTP on " + to_string(where) + ": " + cause};
    }
    server->widen_backlog();
    return std::make_unique<HttpRoutes>(
        std::move(server), HostPort{where.host, static_cast<std::uint16_t>(port)}, host, records, replays);
}

HttpRoutes::HttpRoutes(std::unique_ptr<BriskServer> server, HostPort where, Host& host, Registrar& records,
                       ReplayArchive& replays)
    : server_(std::move(server)), where_(std::move(where)), host_(host), records_(records), replays_(replays),
      started_(today()) {
    add_routes();
    add_files();
    thread_ = std::thread{[this] {
        server_->listen_after_bind();
        finished_ = true;
    }};
}

HttpRoutes::~HttpRoutes() {
    // A stop that comes before the thread is listening would be lost.
    while (!server_->is_running() && !finished_) {
        std::this_thread::yield();
    }
    server_->stop();
    thread_.join();
}

void HttpRoutes::add_routes() {
    server_->set_default_headers(
        {{"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"},
         {"Content-Security-Policy", "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'"}});
    server_->Get("/healthz", [this](const httplib::Request& /*request*/, httplib::Response& response) {
        answer_probe(response, host_.is_alive(), "the game loop is stuck\n");
    });
    server_->Get("/readyz", [this](const httplib::Request& /*request*/, httplib::Response& response) {
        answer_probe(response, host_.is_taking_players(), "not taking players\n");
    });
    const auto route = [this](const char* path, const char* type,
                              std::function<std::string(const Overview&)> body) {
        server_->Get(path, [this, type, body = std::move(body)](const httplib::Request& /*request*/,
                                                                httplib::Response& response) {
            if (const auto overview = look()) {
                response.set_content(body(*overview), type);
            } else {
                answer_probe(response, false, "the game loop does not answer\n");
            }
        });
    };
    route("/", "text/html; charset=utf-8",
          [this](const Overview& overview) { return status_page(overview, leaderboards(overview)); });
    route("/status", "application/json", [](const Overview& overview) { return to_json(overview); });
    route("/leaderboards", "application/json",
          [this](const Overview& overview) { return to_json(leaderboards(overview)); });
    route("/metrics", "text/plain; version=0.0.4; charset=utf-8", [this](const Overview& overview) {
        return to_metrics(overview, records_.queue().health(), replays_.queue().health(), started_);
    });
}

void HttpRoutes::add_files() {
    server_->Get(R"(/levels/([0-9a-f]{64})\.svg)", [this](const httplib::Request& request,
                                                          httplib::Response& response) {
        response.status = 404;
        const auto overview = look();
        for (const auto& fixture : overview ? overview->rotation : Rotation{}) {
            if (to_hex(fixture->hash) == request.matches[1] && std::exchange(response.status, 200) != 200) {
                response.headers.erase("Cache-Control");
                response.set_header("Cache-Control", "max-age=3600");
                response.set_content(to_svg(*fixture->setup.level), "image/svg+xml");
            }
        }
    });
    server_->Get("/replays/([0-9a-z.-]{1,64})",
                 [this](const httplib::Request& request, httplib::Response& response) {
                     const auto file = replays_.file(request.matches[1]);
                     const auto bytes = file ? read_file(*file, max_replay_bytes) : Error{};
                     response.status = bytes ? 200 : 404;
                     response.set_content(bytes ? *bytes : "", "application/octet-stream");
                 });
}

/// Requests that wait together share one copy, so no number of them costs a tick more than that.
std::shared_ptr<const Overview> HttpRoutes::look() {
    const Time asked_at = real_time();
    const std::scoped_lock lock{mutex_};
    if (looked_at_ < asked_at) {
        overview_.reset();
        host_.visit(
            [this](Server& server, Time /*now*/) { overview_ = std::make_shared<const Overview>(server); });
        looked_at_ = real_time();
    }
    return overview_;
}

std::vector<Leaderboard> HttpRoutes::leaderboards(const Overview& overview) {
    std::vector<Course> courses;
    std::vector<Leaderboard> boards;
    for (const auto& fixture : overview.rotation) {
        if (std::ranges::count(courses, fixture->course()) > 0) {
            continue;
        }
        if (auto board = records_.read(&RecordBook::leaderboard, courses.emplace_back(fixture->course()))) {
            boards.push_back(std::move(*board));
        }
    }
    return boards;
}

} // namespace marble
