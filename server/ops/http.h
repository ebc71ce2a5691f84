// The HTTP routes through which probes and admins look at a server. They run on threads of their own.
#pragma once

#include "common/base/result.h"
#include "common/udp/addresses.h"
#include "server/host/host.h"

#include <memory>
#include <thread>

namespace httplib {
class Server;
}

namespace marble {

class HttpRoutes {
public:
    /// `host` must outlive the routes. Port 0 means any free port.
    static Result<std::unique_ptr<HttpRoutes>> start(const HostPort& where, const Host& host);

    /// `server` is already bound to `where`.
    HttpRoutes(std::unique_ptr<httplib::Server> server, HostPort where);
    ~HttpRoutes();

    const HostPort& where() const { return where_; }

private:
    std::unique_ptr<httplib::Server> server_;
    HostPort where_;
    std::atomic<bool> finished_ = false;
    std::thread thread_;
};

} // namespace marble
