// An asynchronous HTTP/1.1 server with a deadline for every step, so that slow clients hold up nobody else.
#pragma once

#include "common/http/message.h"
#include "common/http/websocket.h"
#include "common/transport/addresses.h"

#include <functional>
#include <memory>

namespace marble::inline http {

struct HttpService {
    /// Runs on a worker thread, and so may wait for the disk or the game loop.
    std::function<HttpResponse(const HttpRequest&)> respond;
    /// Returns true if `respond` never waits for this request, which then does not queue for a worker.
    std::function<bool(const HttpRequest&)> is_instant = [](const HttpRequest& /*request*/) { return false; };
    /// Every response gets those of these headers that it does not set itself.
    HttpHeaders default_headers{};
    std::size_t max_body_bytes = 0;
    /// A client has this long to send its whole request, and as long again to read a small response.
    std::chrono::seconds request_timeout{2};
    /// A large response gets the extra time that it takes at this rate.
    std::size_t min_bytes_per_second = 64'000;
    /// Is given each request for a WebSocket, on the I/O thread, and returns nothing to refuse it. It must
    /// close the connections that go quiet. Without this function, those are requests like any other.
    std::function<std::optional<WebSocketReceiver>(const HttpRequest&, WebSocketSender)> accept_websocket{};
};

/// Each connection carries one request. A HEAD request gets the response of `respond` without its body.
class HttpServer {
public:
    static constexpr std::uint32_t max_header_bytes = 16'384;
    /// One more connection closes the oldest of the address that has the most. So a health probe always gets
    /// in, and one address cannot cut off the downloads of others.
    static constexpr std::size_t max_connections = 256;

    /// Listens and serves on threads of its own. An empty host means every address, and port 0 any free port.
    /// The error is the bare cause.
    static Result<std::unique_ptr<HttpServer>> start(const HostPort& where, HttpService service);

    struct State;
    explicit HttpServer(std::unique_ptr<State> state);
    /// Closes every connection, and waits only for the calls of `respond` that have begun.
    ~HttpServer();

    Address address() const;
    std::uint16_t port() const { return address().port; }

private:
    std::unique_ptr<State> state_;
};

} // namespace marble::inline http
