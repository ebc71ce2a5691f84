// The web port: the page's files, the real address behind proxies, and WebSocket.
#include "common/http/http_client.h"
#include "common/http/locate.h"
#include "common/os/files.h"
#include "server/web/forwarded_address.h"
#include "server/web/web_gateway.h"
#include "tests/support/process.h"
#include "tests/support/running_server.h"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <unistd.h>

namespace marble::test {

using namespace server;

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string address_behind(const char* peer, const char* forwarded_for) {
    const std::array trusted{*parse_range("10.0.0.0/8")};
    return ip_to_string(client_address({.method = "GET",
                                        .target = "/",
                                        .headers = {{"x-forwarded-for", forwarded_for}},
                                        .peer = *parse_ip(peer)},
                                       trusted));
}

TEST(ForwardedAddress, CountsOnlyAsFarAsTrustedProxiesWroteIt) {
    EXPECT_EQ(address_behind("192.0.2.1", "198.51.100.7"), "192.0.2.1");
    EXPECT_EQ(address_behind("10.0.0.1", "198.51.100.7"), "198.51.100.7");
    EXPECT_EQ(address_behind("10.0.0.1", "127.0.0.1, 198.51.100.7"), "198.51.100.7");
    EXPECT_EQ(address_behind("10.0.0.1", "127.0.0.1,198.51.100.7:4000 , 10.0.0.2"), "198.51.100.7");
    EXPECT_EQ(address_behind("10.0.0.1", "[2001:db8::1]:4000"), "2001:db8::1");
    EXPECT_EQ(address_behind("10.0.0.1", "198.51.100.7, unknown"), "10.0.0.1");
    EXPECT_EQ(address_behind("10.0.0.1", ""), "10.0.0.1");
    EXPECT_EQ(address_behind("127.0.0.1", "198.51.100.7"), "0.0.0.0") << "loopback would have no limits";
}

class WebPort : public testing::Test {
protected:
    WebPort() {
        for (const char* file : {"web/index.html", "web/0a1b/game.wasm", "web/0a1b/game.wasm.gz",
                                 "web/.hidden.js", "web/records.db", "secret.txt"}) {
            EXPECT_FALSE(write_file(folder.path() / file, file));
        }
        UdpSocket socket = std::move(*UdpSocket::open(ipv4_loopback(0)));
        gateway = std::move(*WebGateway::start(socket, {.listen = {"127.0.0.1", 0},
                                                        .page_folder = folder.path() / "web",
                                                        .trusted_proxies = {*parse_range("127.0.0.1")},
                                                        .limits = {.per_address = 2}}));
    }
    ~WebPort() override { std::ranges::for_each(sockets, close); }

    HttpResponse get(const std::string& target, const HttpHeaders& headers = {}) const {
        return *send_request({"127.0.0.1", gateway->web_address().port}, {"GET", target, headers},
                             std::chrono::seconds{30});
    }

    /// Asks for a WebSocket through a proxy, and returns the TCP socket, or -1 if that is refused.
    int open_websocket(const std::string& more_headers = "X-Forwarded-For: 192.0.2.1\r\n") {
        const int handle = sockets.emplace_back(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        const sockaddr_in address{AF_INET, htons(gateway->web_address().port), {htonl(INADDR_LOOPBACK)}, {}};
        EXPECT_EQ(connect(handle, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        write_all(handle, "GET /socket HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: "
                          "websocket\r\nSec-WebSocket-Version: 13\r\n"
                          "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
                              more_headers + "\r\n");
        std::string head;
        for (char byte = 0; !head.ends_with("\r\n\r\n") && recv(handle, &byte, 1, 0) == 1;) {
            head += byte;
        }
        return head.starts_with("HTTP/1.1 101") ? handle : -1;
    }

    TempFolder folder;
    std::unique_ptr<WebGateway> gateway;
    std::vector<int> sockets;
};

TEST_F(WebPort, ServesThePageWithAStrictPolicyAndHashedFilesCompressedAndForEver) {
    HttpResponse page = get("/?name=Ada");
    EXPECT_EQ(std::tie(page.body, page.headers["Cache-Control"]), std::tuple("web/index.html", "no-cache"));
    EXPECT_THAT(page.headers["Content-Security-Policy"],
                AllOf(HasSubstr("default-src 'none'"), Not(HasSubstr("'unsafe-")), Not(HasSubstr("*"))));
    HttpResponse wasm = get("/0a1b/game.wasm", {{"Accept-Encoding", "gzip, br"}});
    EXPECT_EQ(std::tie(wasm.body, wasm.content_type, wasm.headers["Content-Encoding"]),
              std::tuple("web/0a1b/game.wasm.gz", "application/wasm", "gzip"));
    EXPECT_THAT(wasm.headers["Cache-Control"], HasSubstr("immutable"));
    EXPECT_EQ(get("/0a1b/game.wasm").body, "web/0a1b/game.wasm");
}

TEST_F(WebPort, ServesNothingElse) {
    for (const std::string& target :
         std::vector<std::string>{"/../secret.txt", "/0a1b/../../secret.txt", "/%2e%2e/secret.txt",
                                  "/" + (folder.path() / "secret.txt").string(), "/.hidden.js", "/records.db",
                                  "/0a1b", "/0a1b/", "/status", "/metrics", "/gone/main.js"}) {
        HttpResponse response = get(target);
        EXPECT_EQ(std::tie(response.status, response.headers["Cache-Control"]), std::tuple(404, "no-store"))
            << target;
    }
}

TEST_F(WebPort, SendsALinkThatLacksTheSignBeforeItsCodeOnToTheArena) {
    HttpResponse response = get("/AB2CD3");
    EXPECT_EQ(std::tie(response.status, response.headers["Location"]), std::tuple(302, "./#AB2CD3"));
}

TEST_F(WebPort, NamesTheUdpPortButNoAddressThatAProxyHides) {
    const auto direct = nlohmann::json::parse(get("/server.json").body);
    EXPECT_EQ(direct["udp_port"], gateway->address().port);
    EXPECT_EQ(direct["addresses"].dump() + direct["try_link_host"].dump(), R"(["127.0.0.1"]true)");
    const auto proxied = nlohmann::json::parse(get("/server.json", {{"X-Forwarded-For", "192.0.2.1"}}).body);
    EXPECT_EQ(proxied["addresses"].dump() + proxied["try_link_host"].dump(), "[]false");
}

TEST_F(WebPort, AWebSocketCarriesDatagramsUnderTheAddressThatTheProxyAddedLast) {
    using namespace std::string_view_literals;
    const int handle = open_websocket("X-Forwarded-For: 127.0.0.1\r\nX-Forwarded-For: 192.0.2.1\r\n");
    write_all(handle, "\x82\x82\0\0\0\0hi"sv);
    std::optional<Datagram> received;
    ASSERT_TRUE(eventually([&] {
        gateway->receive_waiting([&](const Datagram& datagram) { received = datagram; });
        return received.has_value();
    }));
    EXPECT_EQ(std::tuple(ip_to_string(received->peer), received->peer.transport, text_of(received->bytes)),
              std::tuple("192.0.2.1", TransportKind::WebSocket, "hi"));
    gateway->send({received->peer, bytes_of("ho")});
    std::array<char, 5> frame{};
    recv(handle, frame.data(), 4, MSG_WAITALL);
    EXPECT_STREQ(frame.data(), "\x82\x02ho");

    write_all(handle, "\x82\xfe\x04\xb1\0\0\0\0"sv);
    recv(handle, frame.data(), 4, MSG_WAITALL);
    EXPECT_STREQ(frame.data(), "\x88\x02\x03\xf1") << "a message of 1,201 bytes closes it as too large";
}

TEST_F(WebPort, OneAddressHoldsOnlySoManyWebSockets) {
    const int first = open_websocket();
    EXPECT_NE(open_websocket(), -1);
    EXPECT_EQ(open_websocket(), -1);
    EXPECT_NE(open_websocket("X-Forwarded-For: 192.0.2.2\r\n"), -1);
    shutdown(first, SHUT_RDWR);
    EXPECT_TRUE(eventually([&] { return open_websocket() != -1; }));
}

TEST(WebSocketHub, BoundsWhatWaitsAndClosesAConnectionThatTheGameDoesNotAnswer) {
    WebSocketHub hub{{}, [] {}};
    bool is_closed = false;
    const WebSocketReceiver receiver =
        hub.accept(*parse_ip("192.0.2.1"), {[](ByteView) {}, [&] { is_closed = true; }}, {}).value();
    for (int count = 0; count < 100; ++count) {
        receiver.on_message(Bytes{1});
    }
    std::size_t received = 0;
    hub.receive_waiting(PeerActivity::timeout, [&](const Datagram&) { ++received; });
    EXPECT_EQ(received, WebSocketHub::max_waiting_per_peer);
    EXPECT_FALSE(is_closed);
    hub.receive_waiting(PeerActivity::timeout + Time{1}, [](const Datagram&) {});
    EXPECT_TRUE(is_closed);
}

TEST(ServerWithAPage, PrintsALinkThatTheDesktopJoinsByAndThatItsPlayersPassOn) {
    const RunningServer server{sprint, {"--web", "127.0.0.1:0", "--bots", "1"}};
    ASSERT_TRUE(server.logs("the link"));
    const std::string log = server.process.err();
    const std::size_t start = log.find("the link http") + 9;
    const std::string link = log.substr(start, log.find(' ', start) - start);
    const auto found = locate(*parse_invite(link + "#AB2CD3"));
    ASSERT_TRUE(found);
    EXPECT_EQ(std::tuple(to_string(found->server), found->link), std::tuple(server.address(), link));

    server.admin({"reload"});
    BotSwarm ada = std::move(*BotSwarm::connect({found->addresses, server.address(), {"Ada"}}));
    ASSERT_TRUE(play_until(ada, [&] { return ada.first().world() != nullptr; }));
    EXPECT_EQ(ada.first().invite(), link);
    EXPECT_EQ(server.arena()["players"][0]["transport"], "udp");
}

TEST(ServerWithAPage, ThatOnlyThisMachineReachesGivesItsPlayersNoLink) {
    const RunningServer server{sprint, {"--web", "127.0.0.1:0"}, {.bind = "0.0.0.0"}};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_until(ada, [&] { return ada.first().world() != nullptr; }));
    EXPECT_THAT(ada.first().invite(), Not(HasSubstr("http")));
}

TEST(ServerWithAPage, ALinkWhosePageIsNotThereIsNamedAsTheLikelyCause) {
    const RunningServer server{sprint};
    const auto found = locate(*parse_invite("http://127.0.0.1:" + std::to_string(server.http_port) + "/"));
    ASSERT_TRUE(found);
    EXPECT_THAT(found->advice, HasSubstr("no game's page answers"));
}

TEST(ServerWithAPage, BehindAProxyGivesOutTheConfiguredLink) {
    const RunningServer server{sprint, {"--web", "127.0.0.1:0", "--web-url", "https://example.org/marbles"}};
    EXPECT_TRUE(server.logs("the link https://example.org/marbles/ "));
    ClientConfig config{{ipv4_loopback(server.port)}, server.address(), {"Ada"}};
    config.arena.opens = true;
    BotSwarm ada = std::move(*BotSwarm::connect(config));
    ASSERT_TRUE(play_until(ada, [&] { return ada.first().world() != nullptr; }));
    EXPECT_THAT(ada.first().invite(), testing::MatchesRegex("https://example.org/marbles/#[2-9A-Z]{6}"));
}

TEST(ServerWithAPage, RefusesBadSettingsByName) {
    for (const auto& [flag, value] : {std::pair{"--web", "99999"},
                                      {"--web-url", "example.org"},
                                      {"--web-url", "example.org:28480"},
                                      {"--public-address", "a b"},
                                      {"--trusted-proxy", "nginx"}}) {
        Process server{{program("marble-server"), "--check", flag, value}};
        EXPECT_EQ(server.wait(), 2) << flag;
        EXPECT_THAT(server.err(), AllOf(HasSubstr(flag), HasSubstr(value)));
    }
}

} // namespace
} // namespace marble::test
