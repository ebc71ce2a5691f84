// Searching the network and asking the router, each inside a network of the test's own.
#include "client/lan/hosting.h"
#include "client/lan/port_mapping.h"
#include "client/lan/server_browser.h"
#include "common/http/http_client.h"
#include "common/os/files.h"
#include "common/os/task.h"
#include "common/transport/addresses.h"
#include "common/transport/clock.h"
#include "common/transport/networks.h"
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
    const auto first = start_hosting(config);
    config.password = "secret";
    auto second = start_hosting(config);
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
    second->server.reset();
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
    const PortMapping mapping{{28420}, std::chrono::seconds{3}};
    ASSERT_TRUE(eventually([&] {
        return router.requests("AddPortMapping").size() >= 3 && mapping.status().state == State::Open;
    }));
    EXPECT_THAT(router.requests("DeletePortMapping"), ElementsAre());
}

TEST_F(Lan, TheRoutersPortIsOpenedAndClosedAgain) {
    const FakeRouter router{"203.0.113.9", {725}};
    {
        const PortMapping mapping{{28420}};
        EXPECT_EQ(ip_to_string(outcome(mapping).public_address), "203.0.113.9");
        EXPECT_EQ(outcome(mapping).state, State::Open);
        const auto rule = AllOf(HasSubstr(">28420<"), HasSubstr(">UDP<"), HasSubstr(">192.168.77.2<"));
        EXPECT_THAT(router.requests("AddPortMapping"), ElementsAre(AllOf(rule, HasSubstr("Duration>3600<")),
                                                                   AllOf(rule, HasSubstr("Duration>0<"))));
    }
    finish_background_work();
    EXPECT_THAT(router.requests("DeletePortMapping"), ElementsAre(HasSubstr(">28420<")));
}

TEST_F(Lan, AHostWithThePageServesItOnTheFirstPortThatIsFreeForBothAndOpensBothOnTheRouter) {
    const TempFolder page;
    ASSERT_FALSE(write_file(page.path() / "index.html", "the page"));
    const auto in_the_way = HttpServer::start({"", default_port}, {});
    const auto hosted = start_hosting(config_for({"S_E\n@9@Level@"}), page.path());
    ASSERT_TRUE(hosted && hosted->serves_page);
    EXPECT_EQ(hosted->server->address().port, 28421);
    EXPECT_EQ(send_request({"192.168.77.2", 28421}, {"GET", "/"}, std::chrono::seconds{30})->body,
              "the page");

    const FakeRouter router{"203.0.113.9"};
    EXPECT_TRUE(outcome(PortMapping{{28421, true}}).has_tcp);
    finish_background_work();
    EXPECT_THAT(router.requests("AddPortMapping"), ElementsAre(HasSubstr(">UDP<"), HasSubstr(">TCP<")));
    EXPECT_THAT(router.requests("DeletePortMapping"), ElementsAre(HasSubstr(">TCP<"), HasSubstr(">UDP<")));
}

TEST_F(Lan, ARouterThatRefusesOnlyTcpStillGivesAnAddressForTheDesktop) {
    const FakeRouter router{"203.0.113.9", {0, 718}};
    const auto status = outcome(PortMapping{{28420, true}});
    EXPECT_EQ(std::tuple(status.state, status.has_tcp), std::tuple(State::Open, false));
}

TEST_F(Lan, ARouterThatRefusesLeadsToAdviceAndSomeoneElsesRuleIsLeftAlone) {
    const FakeRouter router{"203.0.113.9", {718}};
    EXPECT_THAT(outcome(PortMapping{PortMapping::Ports{28420}}).advice,
                AllOf(HasSubstr("another machine"), HasSubstr("forward UDP port 28420")));
    EXPECT_THAT(router.requests("DeletePortMapping"), ElementsAre());
}

TEST_F(Lan, ARouterWithNoPublicAddressIsNotAsked) {
    const FakeRouter router{"100.72.0.9"};
    EXPECT_THAT(outcome(PortMapping{PortMapping::Ports{28420}}).advice, HasSubstr("no public address"));
    EXPECT_THAT(router.requests("AddPortMapping"), ElementsAre());
}

TEST_F(Lan, WithNoRouterItSaysWhatToDo) {
    const auto [state, text, address, has_tcp] = outcome(PortMapping{PortMapping::Ports{28420}});
    EXPECT_EQ(state, State::Failed);
    EXPECT_THAT(text, AllOf(HasSubstr("No router answered"), HasSubstr("forward UDP port 28420")));
}

} // namespace
} // namespace marble::test
