#include "server/ops/http.h"

#include "server/ops/status_json.h"

#include <httplib.h>

namespace marble {
namespace {

constexpr int ok = 200;
constexpr int unavailable = 503;
constexpr std::size_t worker_threads = 4;

void answer(httplib::Response& response, int status, const char* text) {
    response.status = status;
    response.set_content(text, "text/plain");
}

void add_routes(httplib::Server& server, const Host& host) {
    server.Get("/healthz", [&host](const httplib::Request& /*request*/, httplib::Response& response) {
        const bool alive = host.is_alive();
        answer(response, alive ? ok : unavailable, alive ? "ok\n" : "the game loop is stuck\n");
    });
    server.Get("/readyz", [&host](const httplib::Request& /*request*/, httplib::Response& response) {
        const bool ready = host.is_alive() && !host.is_stopping();
        answer(response, ready ? ok : unavailable, ready ? "ok\n" : "not taking players\n");
    });
    server.Get("/status", [&host](const httplib::Request& /*request*/, httplib::Response& response) {
        if (const auto status = host.status()) {
            response.set_content(to_json(*status), "application/json");
        } else {
            answer(response, unavailable, "the game loop is stuck\n");
        }
    });
}

void set_limits(httplib::Server& server) {
    server.new_task_queue = [] { return new httplib::ThreadPool{worker_threads}; };
    // Stopping waits for open connections, so none may idle for long.
    server.set_keep_alive_timeout(1);
    server.set_read_timeout(1);
    server.set_write_timeout(1);
    server.set_payload_max_length(0);
    server.set_default_headers({{"X-Content-Type-Options", "nosniff"}, {"Cache-Control", "no-store"}});
    // The library's default is SO_REUSEPORT, with which a second server would share the port unnoticed.
    server.set_socket_options([](socket_t socket) {
        const int on = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    });
}

} // namespace

Result<std::unique_ptr<HttpRoutes>> HttpRoutes::start(const HostPort& where, const Host& host) {
    auto server = std::make_unique<httplib::Server>();
    set_limits(*server);
    add_routes(*server, host);

    errno = 0;
    int port = where.port;
    if (port == 0) {
        port = server->bind_to_any_port(where.host);
    } else if (!server->bind_to_port(where.host, port)) {
        port = -1;
    }
    if (port < 0) {
        const char* cause = errno == EACCES ? "permission denied" : "this machine does not have that address";
        cause =
            errno == EADDRINUSE ? "the port is in use; stop the other program or choose another port" : cause;
        return Error{"cannot serve HTTP on " + to_string(where) + ": " + cause};
    }
    return std::make_unique<HttpRoutes>(std::move(server),
                                        HostPort{where.host, static_cast<std::uint16_t>(port)});
}

HttpRoutes::HttpRoutes(std::unique_ptr<httplib::Server> server, HostPort where)
    : server_(std::move(server)), where_(std::move(where)), thread_([this] {
          server_->listen_after_bind();
          finished_ = true;
      }) {}

HttpRoutes::~HttpRoutes() {
    // A stop that comes before the thread is listening would be lost.
    while (!server_->is_running() && !finished_) {
        std::this_thread::yield();
    }
    server_->stop();
    thread_.join();
}

} // namespace marble
