// The transport of a server that browsers can join: UDP and WebRTC on the game's port, and the page and
// WebSocket on the web port. Each address says which of the three it is on.
#pragma once

#include "common/http/http_server.h"
#include "common/transport/socket.h"
#include "server/web/web_config.h"
#include "server/web/webrtc_server.h"
#include "server/web/websocket_hub.h"

namespace marble::server {

class WebGateway final : public Transport {
public:
    /// Opens the web port. It takes `socket` only if that succeeds. `warn` is called from another thread.
    static Result<std::unique_ptr<WebGateway>> start(UdpSocket& socket, const WebConfig& config,
                                                     std::function<void(const std::string&)> warn = {});

    WebGateway(UdpSocket socket, WebConfig config, std::function<void(const std::string&)> warn);

    Address web_address() const { return http_->address(); }

    Address address() const override { return udp_address_; }
    std::size_t receive_waiting(const std::function<void(const Datagram&)>& handle) override;
    void send(const Datagram& datagram) override;
    void wait(Time limit) override;
    void wake() override { socket_.wake(); }

private:
    HttpService service();
    HttpResponse describe_server(const HttpRequest& request) const;
    std::vector<Address> candidates(const HttpRequest& request) const;
    std::optional<WebSocketReceiver> accept_websocket(const HttpRequest& request, WebSocketSender sender);

    UdpSocket socket_;
    Address udp_address_;
    WebConfig config_;
    std::vector<Address> public_addresses_;
    std::function<void(const std::string&)> warn_;
    bool has_warned_of_proxy_ = false;
    WebRtcServer webrtc_;
    WebSocketHub websockets_;
    /// The time of the last `receive_waiting`.
    Time now_{};
    /// It is last, so that its threads have ended before the rest is destroyed.
    std::unique_ptr<HttpServer> http_;
};

} // namespace marble::server
