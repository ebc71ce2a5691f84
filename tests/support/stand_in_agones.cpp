#include "tests/support/stand_in_agones.h"

#include "tests/support/process.h"

#include <httplib.h>
#include <nlohmann/json.hpp>

#include <map>
#include <mutex>
#include <thread>

namespace marble {

struct StandInAgones::State {
    void answer_post(const httplib::Request& request, httplib::Response& response) {
        const std::map<std::string, std::string> states{
            {"/ready", "Ready"}, {"/allocate", "Allocated"}, {"/shutdown", "Shutdown"}};
        const std::scoped_lock lock{mutex};
        if (request.body != "{}" || request.get_header_value("Content-Type") != "application/json") {
            response.status = 400;
            return;
        }
        if (request.path == "/health") {
            ++health_pings;
        } else {
            calls.push_back(request.path);
            state = states.at(request.path);
        }
        response.set_content("{}", "application/json");
    }

    httplib::Server server;
    std::thread thread;
    std::mutex mutex;
    std::string state = "Scheduled";
    std::vector<std::string> calls;
    int health_pings = 0;
};

StandInAgones::StandInAgones(std::uint16_t port) : state_(std::make_unique<State>()) {
    state_->server.Post("/(ready|health|allocate|shutdown)",
                        [this](const httplib::Request& request, httplib::Response& response) {
                            state_->answer_post(request, response);
                        });
    state_->server.Get("/gameserver",
                       [this](const httplib::Request& /*request*/, httplib::Response& response) {
                           const std::scoped_lock lock{state_->mutex};
                           const nlohmann::json body{{"object_meta", {{"name", "local"}}},
                                                     {"status", {{"state", state_->state}}}};
                           response.set_content(body.dump(), "application/json");
                       });
    if (!state_->server.bind_to_port("127.0.0.1", port)) {
        throw std::runtime_error{"the stand-in's port is taken"};
    }
    state_->thread = std::thread{[this] { state_->server.listen_after_bind(); }};
    static_cast<void>(eventually([this] { return state_->server.is_running(); }));
}

StandInAgones::~StandInAgones() {
    state_->server.stop();
    state_->thread.join();
}

std::vector<std::string> StandInAgones::calls() const {
    const std::scoped_lock lock{state_->mutex};
    return state_->calls;
}

int StandInAgones::health_pings() const {
    const std::scoped_lock lock{state_->mutex};
    return state_->health_pings;
}

} // namespace marble
