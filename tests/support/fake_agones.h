// A stand-in for the Agones SDK's sidecar, written from the documentation of its REST API.
#pragma once

#include "common/http/http_server.h"

#include <mutex>
#include <string>
#include <vector>

namespace marble::test {

class FakeAgones {
public:
    /// Starts on loopback, and is listening when this returns.
    explicit FakeAgones(std::uint16_t port);

    /// Returns the paths of the valid calls that asked for a state, in order.
    std::vector<std::string> calls() const;
    int health_pings() const;

private:
    HttpResponse respond(HttpRequest request);

    mutable std::mutex mutex_;
    std::string state_ = "Scheduled";
    std::vector<std::string> calls_;
    int health_pings_ = 0;
    std::unique_ptr<HttpServer> server_;
};

} // namespace marble::test
