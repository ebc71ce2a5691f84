// cpp-httplib's server, made impatient. The library limits only the pause between two bytes, so a few clients
// that trickle could hold all its threads, starve the health probe and keep the process from ending.
#pragma once

#include <httplib.h>

#include <chrono>

namespace marble {

class BriskServer : public httplib::Server {
public:
    /// From the connection to the end of its one request, however long it waited for a thread; and again for
    /// the answer to be read.
    static constexpr std::chrono::seconds patience{2};
    static constexpr std::size_t max_request_bytes = 16'384;

    BriskServer();

    /// Call it once the server is bound. The library makes room for only five connections that wait.
    void widen_backlog();

private:
    bool process_and_close_socket(socket_t socket) override;
};

} // namespace marble
