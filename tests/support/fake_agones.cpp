#include "tests/support/fake_agones.h"

#include <nlohmann/json.hpp>

namespace marble::test {

FakeAgones::FakeAgones(std::uint16_t port)
    : server_(std::move(*HttpServer::start(
          {"127.0.0.1", port}, {.respond = [this](const HttpRequest& request) { return respond(request); },
                                .max_body_bytes = 1024}))) {}

std::vector<std::string> FakeAgones::calls() const {
    const std::scoped_lock lock{mutex_};
    return calls_;
}

int FakeAgones::health_pings() const {
    const std::scoped_lock lock{mutex_};
    return health_pings_;
}

HttpResponse FakeAgones::respond(HttpRequest request) {
    const std::map<std::string, std::string> states{
        {"/ready", "Ready"}, {"/allocate", "Allocated"}, {"/shutdown", "Shutdown"}};
    const std::scoped_lock lock{mutex_};
    if (request.method == "GET" && request.target == "/gameserver") {
        const nlohmann::json body{{"object_meta", {{"name", "local"}}}, {"status", {{"state", state_}}}};
        return {200, "application/json", body.dump()};
    }
    if (request.method != "POST" || request.body != "{}" ||
        request.headers["content-type"] != "application/json") {
        return {400};
    }
    if (request.target == "/health") {
        ++health_pings_;
    } else {
        state_ = states.at(request.target);
        calls_.push_back(request.target);
    }
    return {200, "application/json", "{}"};
}

} // namespace marble::test
