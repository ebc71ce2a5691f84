// Server-sent events, over loopback.
#include "common/http/event_stream.h"
#include "common/http/http_client.h"
#include "common/http/http_server.h"
#include "tests/support/event_follower.h"
#include "tests/support/process.h"

#include <gmock/gmock.h>

#include <deque>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ServerSentEvents : public testing::Test {
protected:
    /// Returns the ids that the follower has once it has `last_id`.
    static std::string ids_up_to(const std::string& last_id, EventFollower& follower) {
        EXPECT_TRUE(eventually([&] {
            const std::vector<ReceivedEvent> events = follower.events();
            return !events.empty() && events.back().id == last_id;
        }));
        std::string ids;
        for (const ReceivedEvent& event : follower.events()) {
            ids += (ids.empty() ? "" : " ") + event.id;
        }
        return ids;
    }

    EventStream stream{7};
    std::unique_ptr<HttpServer> server =
        std::move(*HttpServer::start({"127.0.0.1", 0}, {[this](const HttpRequest& /*request*/) {
                                         return HttpResponse{.events = &stream};
                                     }}));
};

TEST_F(ServerSentEvents, ReachEveryFollowerFromTheMomentThatItConnects) {
    stream.publish("early", "1");
    EventFollower first{server->port()};
    stream.publish("goal", "2");
    EventFollower second{server->port()};
    stream.publish("goal", "3");
    EXPECT_EQ(ids_up_to("9", first), "8 9");
    EXPECT_EQ(ids_up_to("9", second), "9");
    EXPECT_THAT(second.text(),
                AllOf(HasSubstr("Content-Type: text/event-stream"), Not(HasSubstr("Content-Length")),
                      testing::EndsWith("\r\nid: 8\n\nid: 9\nevent: goal\ndata: 3\n\n")));
}

TEST_F(ServerSentEvents, GoOnAfterTheLastIdThatAClientHad) {
    for (int count = 0; count < 3; ++count) {
        stream.publish("goal", "{}");
    }
    EventFollower back{server->port(), "8"};
    EventFollower from_before_a_restart{server->port(), "2"};
    EventFollower from_the_future{server->port(), "18446744073709551615"};
    EventFollower confused{server->port(), "x"};
    stream.publish("goal", "{}");
    EXPECT_EQ(ids_up_to("10", back), "9 10");
    EXPECT_EQ(ids_up_to("10", from_before_a_restart), "7 8 9 10");
    EXPECT_EQ(ids_up_to("10", from_the_future), "10");
    EXPECT_EQ(ids_up_to("10", confused), "10");
}

TEST_F(ServerSentEvents, AreKeptOnlyUpToTheCapacityAndAReaderThatIsFurtherBehindSkips) {
    EventStream::Cursor cursor = stream.cursor_after("");
    for (std::size_t count = 0; count < EventStream::capacity + 5; ++count) {
        stream.publish("goal", "{}");
    }
    EXPECT_THAT(stream.read(cursor), testing::StartsWith("id: 12\n"));
    EXPECT_EQ(stream.read(cursor), "");
}

TEST_F(ServerSentEvents, CountAmongTheConnectionsOnlyUntilTheClientHangsUp) {
    EventFollower oldest{server->port()};
    for (std::size_t count = 0; count < HttpServer::max_connections; ++count) {
        const EventFollower passing{server->port()};
    }
    stream.publish("goal", "{}");
    EXPECT_EQ(ids_up_to("7", oldest), "7");

    std::deque<EventFollower> crowd;
    while (crowd.size() < HttpServer::max_connections) {
        crowd.emplace_back(server->port());
    }
    EXPECT_TRUE(eventually([&] { return oldest.has_ended(); }));
}

TEST_F(ServerSentEvents, EndWithTheServerAfterItsLastEventAndHeadHasNone) {
    EXPECT_EQ(send_request({"127.0.0.1", server->port()}, {"HEAD", "/events"}, 30s)->content_type,
              "text/event-stream");
    EventFollower follower{server->port()};
    stream.publish("leave", "{}");
    server.reset();
    EXPECT_EQ(ids_up_to("7", follower), "7");
    EXPECT_TRUE(eventually([&] { return follower.has_ended(); }));
    stream.publish("leave", "{}");
}

} // namespace
} // namespace marble::test
