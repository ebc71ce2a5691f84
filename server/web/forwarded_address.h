// Finds a browser's real address behind reverse proxies.
#pragma once

#include "common/http/message.h"

#include <span>

namespace marble::server {

/// Returns true if the request says that it has come through a proxy, whether or not that is trusted.
inline bool is_proxied(const HttpRequest& request) {
    return request.headers.contains("x-forwarded-for");
}

/// Returns the address from which the request first came. Each proxy adds its own peer at the end of
/// X-Forwarded-For, and all before that is hearsay. So the list is read from its end, and only for as long as
/// it was written by a trusted proxy. All who come through an untrusted proxy on this machine get 0.0.0.0,
/// since loopback has no limits.
Address client_address(const HttpRequest& request, std::span<const AddressRange> trusted_proxies);

} // namespace marble::server
