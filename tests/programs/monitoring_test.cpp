// The real server's log, routes and metrics.
#include "common/net/connectionless.h"
#include "common/text/encoding.h"
#include "common/transport/addresses.h"
#include "common/transport/socket.h"
#include "tests/support/oversized_datagram.h"
#include "tests/support/running_server.h"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <unistd.h>

#include <csignal>
#include <future>

namespace marble::test {
namespace {

using testing::AnyOf;
using testing::HasSubstr;
using testing::Not;

TEST(Watching, AJsonLogHasOneObjectOnEachLineNoSecretAndNoForgedFact) {
    const std::string forgery = "\",\"level\":\"x\"}\n{";
    RunningServer server{sprint, {"--log-format", "json", "--log-chat", "--password", "hunter2"}};
    auto party = BotSwarm::connect({.server_addresses = {ipv4_loopback(server.port)},
                                    .server_name = "test",
                                    .names = {forgery},
                                    .password = "hunter2",
                                    .arena = {.opens = true}});
    ASSERT_TRUE(play_to(Phase::Waiting, *party));
    party->first().ask(Say{forgery});
    ASSERT_TRUE(play_until(*party, [&] { return server.has_logged("\"chat\""); }));
    const std::string code = party->first().connection().config().arena.code;
    EXPECT_THAT(server.admin({"status"}), HasSubstr(code));
    for (const char* route : {"/", "/status", "/metrics", "/leaderboards"}) {
        EXPECT_THAT(server.body_of(route),
                    Not(AnyOf(HasSubstr(code), HasSubstr("hunter2"), HasSubstr("127.0.0.1"))))
            << route;
    }
    server.process.signal(SIGTERM);
    ASSERT_EQ(server.process.wait(), 0);

    const std::string log = server.process.err();
    EXPECT_THAT(log, Not(AnyOf(HasSubstr(code), HasSubstr("hunter2"))));
    int named = 0;
    for (const std::string_view line : split_lines(std::string_view{log}.substr(0, log.size() - 1))) {
        const nlohmann::json entry = nlohmann::json::parse(line);
        EXPECT_EQ(entry.at("level"), "info") << line;
        if (entry.value("name", "") == R"(","level":"x"} {)") {
            ++named;
        }
    }
    EXPECT_EQ(named, 3) << log;
}

TEST(Watching, MetricsCountPlayersTicksBytesAndEachKindOfRefusal) {
    const RunningServer server{sprint, {"--bots", "3"}};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Playing, ada));
    EXPECT_EQ(server.metric("players"), 1);
    EXPECT_EQ(server.metric("bots"), 2);
    EXPECT_GE(server.metric("tick_duration_seconds_count") + server.metric("tick_overruns_total"), 400);
    EXPECT_GE(server.metric("ping_seconds_count"), 1);
    EXPECT_GE(server.metric("sent_bytes_total"), ada.first().connection().traffic().bytes_in);
    EXPECT_GT(server.metric("received_bytes_total"), 1000);

    send_oversized(server.port);
    EXPECT_TRUE(
        eventually([&] { return server.metric(R"(refused_datagrams_total{cause="too_large"})") == 1; }));
    const Bytes other_version = write_connectionless({{protocol_version + 1, 0, ""}, Hello{}});
    const std::vector<std::pair<std::string, Bytes>> junk{
        {"malformed", Bytes(40)},
        {"unknown_session", Bytes(40, 0xff)},
        {"other_version", other_version},
        {"bad_cookie", write_connectionless({our_version(), Initiation{}})},
        {"bad_handshake", write_connectionless({our_version(), Completion{}})}};
    auto socket = UdpSocket::open(ipv4_loopback(0));
    for (const auto& [cause, bytes] : junk) {
        const std::string name = "refused_datagrams_total{cause=\"" + cause + "\"}";
        const double before = server.metric(name);
        socket->send({ipv4_loopback(server.port), bytes});
        EXPECT_TRUE(eventually([&] { return server.metric(name) == before + 1; })) << cause;
    }
}

/// Connections that send a byte every few milliseconds, and never finish their request.
class Tricklers {
public:
    explicit Tricklers(std::uint16_t port) {
        for (int& slow : sockets_) {
            slow = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
            const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
            EXPECT_EQ(connect(slow, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        }
        all_hung_up = std::async(std::launch::async, [this] {
                          return eventually([this] {
                              return std::ranges::count_if(sockets_, [](int slow) {
                                         return send(slow, "G", 1, MSG_NOSIGNAL) > 0;
                                     }) == 0;
                          });
                      }).share();
    }
    ~Tricklers() {
        all_hung_up.wait();
        std::ranges::for_each(sockets_, close);
    }

    std::shared_future<bool> all_hung_up;

private:
    std::array<int, 40> sockets_{};
};

TEST(Watching, ClientsThatTrickleAreHungUpOnAndHoldUpNeitherPlayNorProbesNorTheStop) {
    RunningServer server{sprint, {"--drain-seconds", "0"}};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Waiting, ada));
    const Tricklers first{server.http_port};
    EXPECT_EQ(server.get("/healthz"), 200);
    EXPECT_TRUE(play_to(Phase::Countdown, ada));
    EXPECT_TRUE(first.all_hung_up.get());

    const Tricklers second{server.http_port};
    server.process.signal(SIGTERM);
    EXPECT_EQ(server.process.wait(), 0);
}

} // namespace
} // namespace marble::test
