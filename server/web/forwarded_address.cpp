#include "server/web/forwarded_address.h"

#include "common/transport/addresses.h"

namespace marble::server {

Address client_address(const HttpRequest& request, std::span<const AddressRange> trusted_proxies) {
    Address client = request.peer;
    bool is_forwarded = false;
    const auto is_proxy = [&client](const AddressRange& range) { return range.contains(client); };
    const std::string header = request.header("x-forwarded-for");
    for (std::string_view list = header; !list.empty() && std::ranges::any_of(trusted_proxies, is_proxy);) {
        const std::size_t comma = list.rfind(',');
        const auto entry = parse_host_port(list.substr(comma + 1), 0);
        const auto address = entry ? parse_ip(entry->host) : std::nullopt;
        if (!address) {
            break;
        }
        client.ip = address->ip;
        is_forwarded = true;
        list = list.substr(0, comma == std::string_view::npos ? 0 : comma);
    }
    if (is_proxied(request) && !is_forwarded && is_loopback(client)) {
        client.ip = parse_ip("0.0.0.0")->ip;
    }
    return client;
}

} // namespace marble::server
