#include "server/http/routes.h"

#include "common/base/parse_number.h"
#include "common/level/write.h"
#include "common/transport/clock.h"
#include "server/http/game_json.h"

#include <fmt/core.h>

namespace marble::server {
namespace {

HttpResponse probe(bool fine, const char* otherwise) {
    return {fine ? 200 : 503, "text/plain", fine ? "ok\n" : otherwise};
}

/// Returns the id of a server's first event: its start in ms. Ids then go on rising across a restart.
EventStream::Cursor first_event_id(WallTime started) {
    return static_cast<EventStream::Cursor>(std::chrono::milliseconds{started.time_since_epoch()}.count());
}

Result<RoundQuery> read_round_query(const HttpRequest& request) {
    RoundQuery query;
    if (const auto text = request.parameter("before")) {
        const auto before = parse_number<std::int64_t>(*text, 1);
        if (!before) {
            return Error{"before must be the id of a round"};
        }
        query.before = *before;
    }
    if (const auto text = request.parameter("limit")) {
        const auto limit = parse_number<std::size_t>(*text, 1, RoundQuery::max_limit);
        if (!limit) {
            return Error{fmt::format("limit must be a number from 1 to {}", RoundQuery::max_limit)};
        }
        query.limit = *limit;
    }
    return query;
}

} // namespace

HttpRoutes::HttpRoutes(ServerLoop& loop, RecordStore& records, ReplayArchive& replays)
    : loop_(loop), records_(records), replays_(replays), started_(wall_now()),
      events_(first_event_id(started_)) {}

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

void HttpRoutes::publish(const GameEvent& event) {
    const JsonEvent json = to_json_event(event);
    events_.publish(json.type, json.data);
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
    if (path == "/rounds") {
        return rounds(request);
    }
    if (path == "/events") {
        // The header keeps nginx from holding events back.
        return {.headers = {{"X-Accel-Buffering", "no"}}, .events = &events_};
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

HttpResponse HttpRoutes::rounds(const HttpRequest& request) {
    const auto query = read_round_query(request);
    if (!query) {
        return {400, "text/plain", query.error().message + '\n'};
    }
    const auto page = records_.read(&RecordDb::rounds, *query);
    return page ? HttpResponse{200, "application/json", to_json(*page)}
                : probe(false, "the records cannot be read\n");
}

HttpResponse HttpRoutes::level_picture(const std::string& name) {
    const auto snapshot = take_snapshot();
    if (!snapshot) {
        return {404};
    }
    for (const auto& [entry, rules] : snapshot->levels) {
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
    for (const auto& [entry, rules] : snapshot.levels) {
        // Another arena may have other rules, whose board is listed with the first one's.
        LeaderboardKey of_any_rules = entry->leaderboard_key({});
        if (std::ranges::count(leaderboard_keys, of_any_rules) > 0) {
            continue;
        }
        leaderboard_keys.push_back(std::move(of_any_rules));
        if (auto found = records_.read(&RecordDb::leaderboards_of_any_rules, entry->leaderboard_key(rules))) {
            std::ranges::move(*found, std::back_inserter(boards));
        }
    }
    return boards;
}

} // namespace marble::server
