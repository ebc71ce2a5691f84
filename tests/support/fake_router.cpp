#include "tests/support/fake_router.h"

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace marble::test {
namespace {

constexpr const char* description =
    R"(<?xml version="1.0"?><root xmlns="urn:schemas-upnp-org:device-1-0"><device>
<deviceType>urn:schemas-upnp-org:device:InternetGatewayDevice:1</deviceType><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType>
<controlURL>/common</controlURL></service>
<service><serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>
<controlURL>/control</controlURL></service></serviceList></device></root>)";

int open_search_socket() {
    const int handle = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    const sockaddr_in own{AF_INET, htons(1900), {}, {}};
    const ip_mreq group{{inet_addr("239.255.255.250")}, {inet_addr("192.168.77.2")}};
    if (bind(handle, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0 ||
        setsockopt(handle, IPPROTO_IP, IP_ADD_MEMBERSHIP, &group, sizeof group) != 0) {
        throw std::runtime_error{"the stand-in router cannot listen; is this the private network?"};
    }
    return handle;
}

} // namespace

FakeRouter::FakeRouter(std::string public_address, std::vector<int> refusals)
    : public_address_(std::move(public_address)), refusals_(std::move(refusals)),
      socket_(open_search_socket()),
      http_(std::move(*HttpServer::start(
          {"192.168.77.2", 0}, {.respond = [this](const HttpRequest& request) { return respond(request); },
                                .max_body_bytes = 4096}))),
      search_thread_([this] { answer_searches(http_->port()); }) {}

FakeRouter::~FakeRouter() {
    stopping_ = true;
    search_thread_.join();
    close(socket_);
}

HttpResponse FakeRouter::respond(const HttpRequest& request) {
    if (request.target != "/control") {
        return request.target == "/gateway.xml" ? HttpResponse{200, "text/xml", description}
                                                : HttpResponse{404};
    }
    const std::string header = request.headers.at("soapaction");
    const std::string action = header.substr(header.find('#') + 1, header.size() - header.find('#') - 2);
    const std::scoped_lock lock{mutex_};
    requests_.emplace_back(action, request.body);
    HttpResponse response{200, "text/xml"};
    response.body = "<s:Envelope><s:Body>" + answer(action, response.status) + "</s:Body></s:Envelope>";
    return response;
}

std::vector<std::string> FakeRouter::requests(const std::string& action) const {
    const std::scoped_lock lock{mutex_};
    std::vector<std::string> bodies;
    for (const auto& [asked, body] : requests_) {
        bodies.insert(bodies.end(), asked == action ? 1 : 0, body);
    }
    return bodies;
}

std::string FakeRouter::answer(const std::string& action, int& status) {
    status = 200;
    if (action == "AddPortMapping" && !refusals_.empty()) {
        const std::string code = std::to_string(refusals_.front());
        refusals_.erase(refusals_.begin());
        if (code == "0") {
            return "";
        }
        status = 500;
        return "<s:Fault><detail><UPnPError><errorCode>" + code +
               "</errorCode></UPnPError></detail></s:Fault>";
    }
    if (action == "GetExternalIPAddress") {
        return "<NewExternalIPAddress>" + public_address_ + "</NewExternalIPAddress>";
    }
    return action == "GetStatusInfo" ? "<NewConnectionStatus>Connected</NewConnectionStatus>" : "";
}

void FakeRouter::answer_searches(int port) {
    const std::string reply =
        "HTTP/1.1 200 OK\r\nST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\nUSN: uuid:stand-in\r\n"
        "LOCATION: http://192.168.77.2:" +
        std::to_string(port) + "/gateway.xml\r\n\r\n";
    while (!stopping_) {
        pollfd waiting{socket_, POLLIN, 0};
        std::array<char, 2048> search{};
        sockaddr_in from{};
        socklen_t size = sizeof from;
        auto* const address = reinterpret_cast<sockaddr*>(&from);
        if (poll(&waiting, 1, 20) > 0 &&
            recvfrom(socket_, search.data(), search.size(), 0, address, &size) > 0) {
            sendto(socket_, reply.data(), reply.size(), 0, address, size);
        }
    }
}

} // namespace marble::test
