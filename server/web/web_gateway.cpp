#include "server/web/web_gateway.h"

#include "common/transport/clock.h"
#include "common/transport/networks.h"
#include "server/web/forwarded_address.h"
#include "server/web/page_files.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace marble::server {

Result<std::unique_ptr<WebGateway>> WebGateway::start(UdpSocket& socket, const WebConfig& config,
                                                      std::function<void(const std::string&)> warn) {
    const auto public_addresses =
        config.public_address ? resolve(*config.public_address) : std::vector<Address>{};
    if (!public_addresses) {
        return Error{"public_address: " + public_addresses.error().message};
    }
    auto gateway = std::make_unique<WebGateway>(std::move(socket), config, std::move(warn));
    // A machine often has its own name on loopback.
    std::ranges::remove_copy_if(*public_addresses, std::back_inserter(gateway->public_addresses_),
                                is_loopback);
    auto server = HttpServer::start(config.listen, gateway->service());
    if (!server) {
        socket = std::move(gateway->socket_);
        return Error{fmt::format("cannot serve the page on TCP {}: {}", to_string(config.listen),
                                 server.error().message)};
    }
    gateway->http_ = std::move(*server);
    return gateway;
}

WebGateway::WebGateway(UdpSocket socket, WebConfig config, std::function<void(const std::string&)> warn)
    : socket_(std::move(socket)), udp_address_(socket_.address()), config_(std::move(config)),
      warn_(std::move(warn)),
      webrtc_(config_.limits, [this](const Datagram& datagram) { socket_.send(datagram); }),
      websockets_(config_.limits, [this] { socket_.wake(); }) {}

std::size_t WebGateway::receive_waiting(const std::function<void(const Datagram&)>& handle) {
    now_ = real_time();
    webrtc_.update(now_);
    websockets_.receive_waiting(now_, handle);
    return socket_.receive_waiting([this, &handle](const Datagram& datagram) {
        if (is_webrtc(datagram.bytes)) {
            webrtc_.receive(datagram, now_, handle);
        } else {
            handle(datagram);
        }
    });
}

void WebGateway::send(const Datagram& datagram) {
    if (datagram.peer.transport == TransportKind::WebRtc) {
        webrtc_.send(datagram, now_);
    } else if (datagram.peer.transport == TransportKind::WebSocket) {
        websockets_.send(datagram, now_);
    } else {
        socket_.send(datagram);
    }
}

void WebGateway::wait(Time limit) {
    constexpr Time timer_resolution = std::chrono::milliseconds{50};
    socket_.wait(webrtc_.count_peers() > 0 ? std::min(limit, timer_resolution) : limit);
}

HttpService WebGateway::service() {
    const auto respond = [this](const HttpRequest& request) {
        if (request.method != "GET" && request.method != "HEAD") {
            return HttpResponse{.status = 405, .headers = {{"Allow", "GET, HEAD"}}};
        }
        return request.path() == "/server.json" ? describe_server(request)
                                                : serve_page_file(config_.page_folder, request);
    };
    return {
        .respond = respond,
        .default_headers =
            {{"X-Content-Type-Options", "nosniff"},
             {"Referrer-Policy", "no-referrer"},
             {"Cache-Control", "no-store"},
             {"Content-Security-Policy",
              "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
              "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"}},
        // Phones on a poor network get more time than probes do.
        .request_timeout = std::chrono::seconds{10},
        .min_bytes_per_second = 8000,
        .accept_websocket = std::bind_front(&WebGateway::accept_websocket, this)};
}

/// Tells a page, on any host, how to open a data channel, and the desktop's game which port a link stands
/// for.
HttpResponse WebGateway::describe_server(const HttpRequest& request) const {
    const HostPort outside = config_.public_address.value_or(HostPort{});
    nlohmann::ordered_json json{{"udp_port", outside.port != 0 ? outside.port : udp_address_.port},
                                {"addresses", nlohmann::json::array()},
                                {"ice_password", webrtc_.ice_password()},
                                {"fingerprint", to_hex(webrtc_.fingerprint())}};
    for (const Address& address : candidates(request)) {
        json["addresses"].push_back(ip_to_string(address));
    }
    // Behind a proxy, the link's host may be another machine. Trying it would only hold up the WebSocket.
    json["try_link_host"] = outside.host.empty() && !is_proxied(request);
    if (!outside.host.empty()) {
        json["public_host"] = outside.host;
    }
    return {200, "application/json", json.dump() + '\n', {{"Access-Control-Allow-Origin", "*"}}};
}

/// Returns the IP addresses that a browser tries beside the link's host, since not all can use a name for
/// WebRTC. They give away nothing that a proxy or a router hides.
std::vector<Address> WebGateway::candidates(const HttpRequest& request) const {
    if (config_.public_address || is_proxied(request) ||
        (is_private(request.local) && !is_private(request.peer))) {
        return public_addresses_;
    }
    // Firefox sends no WebRTC to loopback.
    const std::string host = request.header("host");
    const bool is_on_this_machine =
        is_loopback(request.peer) &&
        (host.starts_with("localhost") || host.starts_with("127.") || host.starts_with("[::1]"));
    return {is_on_this_machine ? reachable_address(udp_address_) : request.local};
}

std::optional<WebSocketReceiver> WebGateway::accept_websocket(const HttpRequest& request,
                                                              WebSocketSender sender) {
    if (request.path() != "/socket") {
        return std::nullopt;
    }
    const Address address = client_address(request, config_.trusted_proxies);
    const bool is_trusted = std::ranges::any_of(
        config_.trusted_proxies, [&](const AddressRange& range) { return range.contains(request.peer); });
    if (warn_ && !has_warned_of_proxy_ && is_proxied(request) && !is_trusted && is_private(request.peer)) {
        has_warned_of_proxy_ = true;
        warn_(fmt::format("a browser came through a proxy at {0}, all of whose players then count as one "
                          "address in limits and bans. "
                          "If the proxy is yours, give --trusted-proxy {0}",
                          ip_to_string(request.peer)));
    }
    return websockets_.accept(address, std::move(sender), real_time());
}

} // namespace marble::server
