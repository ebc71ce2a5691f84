// Answers as a UPnP internet gateway does. It is only for use inside a private network.
#pragma once

#include "common/http/http_server.h"

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace marble::test {

class FakeRouter {
public:
    /// `refusals` are the UPnP error codes for the first requests to open a port. Zero grants one.
    explicit FakeRouter(std::string public_address, std::vector<int> refusals = {});
    ~FakeRouter();

    /// Returns the bodies of the requests with this action so far.
    std::vector<std::string> requests(const std::string& action) const;

private:
    HttpResponse respond(const HttpRequest& request);

    std::string answer(const std::string& action, int& status);
    void answer_searches(int port);

    std::string public_address_;
    std::vector<int> refusals_;
    mutable std::mutex mutex_;
    std::vector<std::pair<std::string, std::string>> requests_;
    int socket_;
    std::atomic<bool> stopping_ = false;
    std::unique_ptr<HttpServer> http_;
    std::thread search_thread_;
};

} // namespace marble::test
