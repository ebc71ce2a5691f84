// Searching the network and asking the router, each inside a network of the test's own.
#include "client/lan/port_mapping.h"
#include "client/lan/server_browser.h"
#include "common/os/task.h"
#include "common/transport/addresses.h"
#include "common/transport/clock.h"
#include "common/transport/networks.h"
#include "server/runtime/listen_server.h"
#include "tests/support/fake_router.h"
#include "tests/support/private_network.h"
#include "tests/support/process.h"
#include "tests/support/servers.h"
#include "tests/support/skip_unless.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using State = PortMapping::Status::State;

class Lan : public testing::Test {
protected:
    void SetUp() override {
        MARBLE_NEEDS(enter_private_network(), "a network namespace");
        ASSERT_TRUE(eventually([] { return !local_networks().empty(); }));
    }

    void TearDown() override { finish_background_work(); }

    static PortMapping::Status outcome(const PortMapping& mapping) {
        EXPECT_TRUE(eventually([&] { return mapping.status().state != State::Asking; }));
        return mapping.status();
    }
};

TEST_F(Lan, EachHostedGameIsFoundOnceAndIsForgottenWhenItEnds) {
    ServerConfig config = config_for({"S_E\n@9@Level@"});
    config.name = "Ada's\x1b game";
    const auto first = ListenServer::start_public(config);
    config.password = "secret";
    auto second = ListenServer::start_public(config);
    ServerBrowser browser;
    const auto finds = [&](std::size_t count) {
        return eventually([&] {
            browser.update(real_time());
            return browser.servers().size() == count;
        });
    };
    ASSERT_TRUE(finds(2));
    for (const FoundServer& server : browser.servers()) {
        EXPECT_EQ(server.server_info.name, "Ada's game");
        EXPECT_EQ(to_string(server.address),
                  server.server_info.needs_password ? "192.168.77.2:28421" : "192.168.77.2:28420");
    }
    second->reset();
    ASSERT_TRUE(finds(1));
    EXPECT_FALSE(browser.servers()[0].server_info.needs_password);
}

TEST_F(Lan, AServerOfAnotherVersionAnswersABroadcastAndIsListedOnce) {
    auto newer = UdpSocket::open({.port = default_port});
    ServerBrowser browser;
    int questions = 0;
    ASSERT_TRUE(eventually([&] {
        newer->receive_waiting([&](const Datagram& info_request) {
            ++questions;
            newer->send({info_request.peer, write_connectionless({{999, 1, "9.0.0"}, std::nullopt}),
                         info_request.local});
        });
        browser.update(real_time());
        return questions > 2;
    }));
    ASSERT_EQ(browser.servers().size(), 1);
    EXPECT_EQ(to_string(browser.servers()[0].address), "192.168.77.2:28420");
    EXPECT_EQ(browser.servers()[0].other_version.value().release, "9.0.0");
}

TEST_F(Lan, ARenewalThatFailsIsTriedAgainAndThePortIsNotClosed) {
    const FakeRouter router{"203.0.113.9", {0, 501}};
    const PortMapping mapping{28420, std::chrono::seconds{3}};
    ASSERT_TRUE(eventually([&] {
        return router.requests("AddPortMapping").size() >= 3 && mapping.status().state == State::Open;
    }));
    EXPECT_THAT(router.requests("DeletePortMapping"), ElementsAre());
}

TEST_F(Lan, TheRoutersPortIsOpenedAndClosedAgain) {
    const FakeRouter router{"203.0.113.9", {725}};
    {
        const PortMapping mapping{28420};
        EXPECT_EQ(outcome(mapping).text, "203.0.113.9:28420");
        EXPECT_EQ(outcome(mapping).state, State::Open);
        const auto rule = AllOf(HasSubstr(">28420<"), HasSubstr(">UDP<"), HasSubstr(">192.168.77.2<"));
        EXPECT_THAT(router.requests("AddPortMapping"), ElementsAre(AllOf(rule, HasSubstr("Duration>3600<")),
                                                                   AllOf(rule, HasSubstr("Duration>0<"))));
    }
    finish_background_work();
    EXPECT_THAT(router.requests("DeletePortMapping"), ElementsAre(HasSubstr(">28420<")));
}

TEST_F(Lan, ARouterThatRefusesLeadsToAdviceAndSomeoneElsesRuleIsLeftAlone) {
    const FakeRouter router{"203.0.113.9", {718}};
    EXPECT_THAT(outcome(PortMapping{28420}).text,
                AllOf(HasSubstr("another machine"), HasSubstr("forward UDP port 28420")));
    EXPECT_THAT(router.requests("DeletePortMapping"), ElementsAre());
}

TEST_F(Lan, ARouterWithNoPublicAddressIsNotAsked) {
    const FakeRouter router{"100.72.0.9"};
    EXPECT_THAT(outcome(PortMapping{28420}).text, HasSubstr("no public address"));
    EXPECT_THAT(router.requests("AddPortMapping"), ElementsAre());
}

TEST_F(Lan, WithNoRouterItSaysWhatToDo) {
    const auto [state, text] = outcome(PortMapping{28420});
    EXPECT_EQ(state, State::Failed);
    EXPECT_THAT(text, AllOf(HasSubstr("No router answered"), HasSubstr("forward UDP port 28420")));
}

} // namespace
} // namespace marble::test
