#include "server/http/routes.h"

#include "common/level/write.h"
#include "common/transport/clock.h"

namespace marble::server {
namespace {

HttpResponse probe(bool fine, const char* otherwise) {
    return {fine ? 200 : 503, "text/plain", fine ? "ok\n" : otherwise};
}

} // namespace

HttpRoutes::HttpRoutes(ServerLoop& loop, RecordStore& records, ReplayArchive& replays)
    : loop_(loop), records_(records), replays_(replays), started_(wall_now()) {}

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
    const auto show = [this](const char* type,
                             const std::function<std::string(const StatusSnapshot&)>& body) {
        const auto snapshot = take_snapshot();
        return snapshot ? HttpResponse{200, type, body(*snapshot)}
                        : probe(false, "the game loop does not answer\n");
    };
    if (request.method != "GET" && request.method != "HEAD") {
        return {404};
    }
    if (path == "/healthz") {
        return probe(loop_.is_alive(), "the game loop is stuck\n");
    }
    if (path == "/readyz") {
        return probe(loop_.is_taking_players(), "not taking players\n");
    }
    if (path == "/") {
        return show("text/html; charset=utf-8", [this](const StatusSnapshot& snapshot) {
            return status_page(snapshot, leaderboards(snapshot));
        });
    }
    if (path == "/status") {
        return show("application/json", [](const StatusSnapshot& snapshot) { return to_json(snapshot); });
    }
    if (path == "/leaderboards") {
        return show("application/json",
                    [this](const StatusSnapshot& snapshot) { return to_json(leaderboards(snapshot)); });
    }
    if (path == "/metrics") {
        return show("text/plain; version=0.0.4; charset=utf-8", [this](const StatusSnapshot& snapshot) {
            return to_metrics(snapshot, records_.queue().health(), replays_.queue().health(), started_);
        });
    }
    const std::string folder = path.substr(0, path.rfind('/') + 1);
    if (folder == "/levels/") {
        return level_picture(path.substr(folder.size()));
    }
    return folder == "/replays/" ? replay(path.substr(folder.size())) : HttpResponse{404};
}

HttpResponse HttpRoutes::level_picture(const std::string& name) {
    const auto snapshot = take_snapshot();
    for (const auto& entry : snapshot ? snapshot->rotation : Rotation{}) {
        if (to_hex(entry->hash) + ".svg" == name) {
            return {200, "image/svg+xml", to_svg(*entry->setup.level), {{"Cache-Control", "max-age=3600"}}};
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
std::shared_ptr<const StatusSnapshot> HttpRoutes::take_snapshot() {
    const Time asked_at = real_time();
    const std::scoped_lock lock{mutex_};
    if (snapshot_time_ < asked_at) {
        snapshot_.reset();
        loop_.post_and_wait([this](Server& server, Time /*now*/) {
            snapshot_ = std::make_shared<const StatusSnapshot>(server);
        });
        snapshot_time_ = real_time();
    }
    return snapshot_;
}

std::vector<Leaderboard> HttpRoutes::leaderboards(const StatusSnapshot& snapshot) {
    std::vector<LeaderboardKey> leaderboard_keys;
    std::vector<Leaderboard> boards;
    for (const auto& entry : snapshot.rotation) {
        // A round that began before a reload has other rules, whose board is listed with the new one's.
        LeaderboardKey of_any_rules = entry->leaderboard_key();
        of_any_rules.rules = {};
        if (std::ranges::count(leaderboard_keys, of_any_rules) > 0) {
            continue;
        }
        leaderboard_keys.push_back(std::move(of_any_rules));
        if (auto found = records_.read(&RecordDb::leaderboards_of_any_rules, entry->leaderboard_key())) {
            std::ranges::move(*found, std::back_inserter(boards));
        }
    }
    return boards;
}

} // namespace marble::server
