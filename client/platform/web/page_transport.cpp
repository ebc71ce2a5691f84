// The server that the page's link names, and the transport to it through connection.js.
#include "client/platform/browser.h"
#include "client/platform/web/page.h"

namespace marble::client {
namespace {

class PageTransport : public Transport {
public:
    ~PageTransport() override { connection_.call<void>("close"); }

    Address address() const override {
        return {.transport = connection_.call<bool>("isOnWebSocket") ? TransportKind::WebSocket
                                                                     : TransportKind::WebRtc};
    }

    std::size_t receive_waiting(const std::function<void(const Datagram&)>& handle) override {
        std::size_t too_large = 0;
        for (const JsValue& message :
             emscripten::vecFromJSArray<JsValue>(connection_.call<JsValue>("takeMessages"))) {
            std::array<std::uint8_t, max_datagram_size> buffer{};
            const auto size = message["length"].as<std::size_t>();
            if (size > buffer.size()) {
                ++too_large;
                continue;
            }
            copy_from_js(message, std::span{buffer}.first(size));
            handle({page_server_address, ByteView{buffer}.first(size)});
        }
        return too_large;
    }

    void send(const Datagram& datagram) override {
        connection_.call<void>("send", js_view(ByteView{datagram.bytes}));
    }

private:
    JsValue connection_ = page_part("link").call<JsValue>("connect");
};

} // namespace

std::optional<PageServer> page_server() {
    const JsValue link = page_part("link");
    if (link["server"].isNull()) {
        return std::nullopt;
    }
    const auto address = parse_host_port(link.call<std::string>("serverAddress"), std::nullopt);
    if (!address) {
        return std::nullopt;
    }
    return PageServer{*address, link.call<std::string>("invite"), link.call<std::string>("code")};
}

std::unique_ptr<Transport> connect_to_page_server() {
    return std::make_unique<PageTransport>();
}

} // namespace marble::client
