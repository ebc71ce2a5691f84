// Makes one HTTP request, and waits for the response until a deadline.
#pragma once

#include "common/http/message.h"
#include "common/transport/addresses.h"

namespace marble::inline http {

/// With TLS, the server's certificate must be for its name, and from an authority that this system trusts.
enum class Tls : std::uint8_t { Off, On };

/// Sends a request. `limit` is for connecting, sending and receiving together. A response with any status is
/// a success.
Result<HttpResponse> send_request(const HostPort& server, const HttpRequest& request, Time limit,
                                  Tls tls = Tls::Off);

} // namespace marble::inline http
