#include "server/daemon/agones.h"

#include "common/http/http_client.h"
#include "common/transport/clock.h"
#include "server/admin/value_parsers.h"

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace marble::server {
namespace {

using namespace std::chrono_literals;

/// Short, since a server that is only Ready may be scaled away under its first players.
constexpr Time look_interval = 250ms;
constexpr Time health_interval = 2s;
constexpr int shutdown_attempts = 3;

Result<HttpResponse> ask_sidecar(std::uint16_t port, const HttpRequest& request) {
    return send_request({"localhost", port}, request, 1s);
}

} // namespace

std::optional<std::string> AgonesState::next_call(bool occupied, Time now) {
    if (occupied) {
        expecting_since_.reset();
    }
    if (state_ == State::Ready) {
        return occupied ? std::optional{"/allocate"} : std::nullopt;
    }
    const bool in_use = state_ == State::Allocated &&
                        (occupied || (expecting_since_ && now - *expecting_since_ < no_show_limit));
    return in_use ? std::nullopt : std::optional{"/ready"};
}

void AgonesState::note_success(const std::string& call, Time now) {
    state_ = call == "/ready" ? State::Ready : State::Allocated;
    expecting_since_.reset();
    called_at_ = now;
}

void AgonesState::note_state(const std::string& state, Time now) {
    if (now - called_at_ < settling_time) {
        return;
    }
    if (state == "Allocated" && state_ == State::Ready) {
        state_ = State::Allocated;
        expecting_since_ = now;
    } else if (state == "Ready" && state_ == State::Allocated) {
        state_ = State::Ready;
    }
}

Result<std::optional<std::uint16_t>> Agones::port_from_environment() {
    const char* text = std::getenv("AGONES_SDK_HTTP_PORT");
    if (text == nullptr || *text == 0) {
        return std::optional<std::uint16_t>{};
    }
    const auto port = read_whole_number(text, 1, 65535);
    return port ? Result{std::optional{static_cast<std::uint16_t>(*port)}}
                : Error{"AGONES_SDK_HTTP_PORT: " + port.error().message};
}

Agones::Agones(std::uint16_t port, ServerLoop& loop, Log& log)
    : port_(port), loop_(loop), log_(log), thread_([this] { work(); }) {}

Agones::~Agones() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
    for (int attempt = 1; !post("/shutdown") && attempt < shutdown_attempts; ++attempt) {
        std::this_thread::sleep_for(look_interval);
    }
}

void Agones::work() {
    AgonesState state;
    Time health_due{};
    for (std::unique_lock lock{mutex_}; !closing_;
         changed_.wait_for(lock, look_interval, [this] { return closing_; })) {
        lock.unlock();
        bool occupied = false;
        bool draining = true;
        const bool alive = loop_.post_and_wait([&](Server& server, Time /*now*/) {
            occupied = !server.is_idle();
            draining = server.is_draining();
        });
        if (alive && real_time() >= health_due && post("/health")) {
            health_due = real_time() + health_interval;
            state.note_state(fetch_state(), real_time());
        }
        if (const auto call = state.next_call(occupied, real_time()); call && !draining && post(*call)) {
            state.note_success(*call, real_time());
            log_.write({"told Agones", {{"call", *call}}});
        }
        lock.lock();
    }
}

bool Agones::post(const std::string& path) {
    const auto response = ask_sidecar(port_, {"POST", path, {{"Content-Type", "application/json"}}, "{}"});
    const bool done = response && response->status == 200;
    const bool was_reachable = !unreachable_;
    unreachable_ = !done;
    if (was_reachable && unreachable_) {
        log_.write(
            {"the Agones sidecar does not answer as it should; it may still be starting",
             {{"call", path},
              {"cause", response ? "status " + std::to_string(response->status) : response.error().message}},
             Severity::Warning});
    }
    return done;
}

/// Returns the sidecar's state, or an empty text if it cannot be had.
std::string Agones::fetch_state() const {
    const auto response = ask_sidecar(port_, {"GET", "/gameserver"});
    try {
        return nlohmann::json::parse(response ? response->body : "").at("status").at("state");
    } catch (const nlohmann::json::exception&) {
        return "";
    }
}

} // namespace marble::server
