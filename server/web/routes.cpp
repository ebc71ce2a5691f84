#include "server/web/routes.h"

#include "common/level/svg.h"
#include "common/udp/clock.h"
#include "server/web/metrics.h"
#include "server/web/status_json.h"
#include "server/web/status_page.h"

namespace marble {
namespace {

HttpResponse probe(bool fine, const char* otherwise) {
    return {fine ? 200 : 503, "text/plain", fine ? "ok\n" : otherwise};
}

} // namespace

HttpRoutes::HttpRoutes(Host& host, Registrar& records, ReplayArchive& replays)
    : host_(host), records_(records), replays_(replays), started_(today()) {}

HttpService HttpRoutes::service() {
    return {.respond = [this](const HttpRequest& request) { return respond(request); },
            .is_instant =
                [](const HttpRequest& request) {
                    return request.path() == "/healthz" || request.path() == "/readyz";
                },
            .default_headers = {{"X-Content-Type-Options", "nosniff"},
                                {"Cache-Control", "no-store"},
                                {"Content-Security-Policy",
                                 "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'"}}};
}

HttpResponse HttpRoutes::respond(const HttpRequest& request) {
    const std::string path = request.path();
    const auto show = [this](const char* type, const std::function<std::string(const Overview&)>& body) {
        const auto overview = look();
        return overview ? HttpResponse{200, type, body(*overview)}
                        : probe(false, "the game loop does not answer\n");
    };
    if (request.method != "GET" && request.method != "HEAD") {
        return {404};
    }
    if (path == "/healthz") {
        return probe(host_.is_alive(), "the game loop is stuck\n");
    }
    if (path == "/readyz") {
        return probe(host_.is_taking_players(), "not taking players\n");
    }
    if (path == "/") {
        return show("text/html; charset=utf-8", [this](const Overview& overview) {
            return status_page(overview, leaderboards(overview));
        });
    }
    if (path == "/status") {
        return show("application/json", [](const Overview& overview) { return to_json(overview); });
    }
    if (path == "/leaderboards") {
        return show("application/json",
                    [this](const Overview& overview) { return to_json(leaderboards(overview)); });
    }
    if (path == "/metrics") {
        return show("text/plain; version=0.0.4; charset=utf-8", [this](const Overview& overview) {
            return to_metrics(overview, records_.queue().health(), replays_.queue().health(), started_);
        });
    }
    const std::string folder = path.substr(0, path.rfind('/') + 1);
    if (folder == "/levels/") {
        return level_picture(path.substr(folder.size()));
    }
    return folder == "/replays/" ? replay(path.substr(folder.size())) : HttpResponse{404};
}

HttpResponse HttpRoutes::level_picture(const std::string& name) {
    const auto overview = look();
    for (const auto& fixture : overview ? overview->rotation : Rotation{}) {
        if (to_hex(fixture->hash) + ".svg" == name) {
            return {200, "image/svg+xml", to_svg(*fixture->setup.level), {{"Cache-Control", "max-age=3600"}}};
        }
    }
    return {404};
}

HttpResponse HttpRoutes::replay(const std::string& name) const {
    const auto file = replays_.file(name);
    if (std::error_code unused; !file || !std::filesystem::is_regular_file(*file, unused)) {
        return {404};
    }
    return {.content_type = "application/octet-stream", .file = *file};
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
