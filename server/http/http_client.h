// Makes one HTTP request, and waits for the response until a deadline.
#pragma once

#include "common/transport/addresses.h"
#include "server/http/message.h"

namespace marble::server {

/// Sends a request. `limit` is for connecting, sending and receiving together. A response with any status is
/// a success.
Result<HttpResponse> send_request(const HostPort& server, const HttpRequest& request, Time limit);

} // namespace marble::server
