// What is in deploy/, and the status page, put to the real programs that will read them.
#include "common/http/http_client.h"
#include "common/os/files.h"
#include "tests/support/running_server.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <regex>

namespace marble::test {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string deploy = FIXTURES "/../../deploy/";

std::string text_of(const std::string& file) {
    return *read_file(file, 1 << 20);
}

std::string replaced(const std::string& text, const char* pattern, const std::string& with) {
    const std::string changed = std::regex_replace(text, std::regex{pattern}, with);
    EXPECT_NE(changed, text) << pattern;
    return changed;
}

/// Runs a program, which must succeed, and returns all that it prints.
std::string run(const std::vector<std::string>& command) {
    Process process{command};
    EXPECT_EQ(process.wait(), 0) << command.front() << ": " << process.out() << process.err();
    return process.out() + process.err();
}

TEST(Prometheus, AcceptsTheConfigAndEachAlertFiresWhenItShould) {
    EXPECT_THAT(run({"promtool", "check", "config", deploy + "prometheus/prometheus.yml"}),
                HasSubstr("7 rules found"));
    EXPECT_THAT(run({"promtool", "test", "rules", FIXTURES "/../deploy/alerts_test.yml"}),
                HasSubstr("SUCCESS"));
}

TEST(Prometheus, ScrapesAServerInPlayWhichHasEveryMetricThatTheAlertsUse) {
    const RunningServer server{sprint};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Playing, ada));
    const TempFile metrics{server.body_of("/metrics")};
    EXPECT_EQ(run({"sh", "-c", "promtool check metrics <" + metrics.path()}), "");

    const TempFolder folder;
    const std::string alerts = text_of(deploy + "prometheus/alerts.yml");
    const std::string config = replaced(text_of(deploy + "prometheus/prometheus.yml"), "server:28420",
                                        "127.0.0.1:" + std::to_string(server.http_port));
    ASSERT_FALSE(write_file(folder.path() / "prometheus.yml", replaced(config, "15s", "1s")));
    ASSERT_FALSE(write_file(folder.path() / "alerts.yml", alerts));
    const std::uint16_t port = free_tcp_port();
    const Process prometheus{{"prometheus", "--config.file", folder.path() / "prometheus.yml",
                              "--storage.tsdb.path", folder.path() / "data", "--web.listen-address",
                              "127.0.0.1:" + std::to_string(port)}};
    const auto holds = [&](const std::string& info_request) {
        const auto response = send_request({"127.0.0.1", port},
                                           {"POST",
                                            "/api/v1/query",
                                            {{"Content-Type", "application/x-www-form-urlencoded"}},
                                            "query=" + info_request},
                                           std::chrono::seconds{30});
        return response && response->status == 200 &&
               !nlohmann::json::parse(response->body)["data"]["result"].empty();
    };
    ASSERT_TRUE(play_until(ada, [&] { return holds("marble_players == 1"); })) << prometheus.err();
    EXPECT_TRUE(holds("histogram_quantile(0.5, marble_tick_duration_seconds_bucket) > 0"));
    const std::regex name{"marble_\\w+"};
    for (std::sregex_iterator used{alerts.begin(), alerts.end(), name}; used != std::sregex_iterator{};
         ++used) {
        EXPECT_TRUE(holds(used->str())) << used->str();
    }
}

TEST(Systemd, AcceptsTheUnitAndRatesItAsHardened) {
    // It checks that the programs exist, and they are not installed here.
    const TempFolder folder;
    const std::string unit = folder.path() / "marble-server.service";
    ASSERT_FALSE(write_file(
        unit, replaced(text_of(deploy + "marble-server.service"), "(\nExec\\w+=)", "$1" + program(""))));
    std::filesystem::permissions(unit, std::filesystem::perms{0644});
    EXPECT_EQ(run({"systemd-analyze", "verify", unit}), "");
    EXPECT_THAT(run({"systemd-analyze", "security", "--offline=true", "--threshold=15", unit}),
                HasSubstr("Overall exposure level"));
}

TEST(Agones, TheConfigInTheFleetIsValid) {
    const std::string fleet = text_of(deploy + "agones.yaml");
    const std::size_t start = fleet.find('\n', fleet.find("server.toml: |"));
    const TempFile config{fleet.substr(start, fleet.find("\n---") - start)};
    EXPECT_THAT(config.read(), HasSubstr("arenas"));
    EXPECT_THAT(run({program("marble-server"), "--check", "--config", config.path()}), HasSubstr("ok"));
}

TEST(StatusPage, ShowsNamesFullOfMarkupAsTextInChromium) {
    const RunningServer server{replaced(sprint, "Sprint", "<i>Level</i>"),
                               {"--name", "</title><u>&amp;", "--bots", "0"}};
    BotSwarm eve = server.join("<img src=x>\"'<b>&lt;");
    ASSERT_TRUE(play_until_told("are saved", eve));
    const TempFolder profile;
    std::vector<std::string> command{"chromium",
                                     "--headless",
                                     "--disable-gpu",
                                     "--disable-quic",
                                     "--no-first-run",
                                     "--disable-background-networking",
                                     "--disable-component-update",
                                     "--disable-sync",
                                     "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                     "--user-data-dir=" + profile.path().string(),
                                     "--dump-dom",
                                     "http://127.0.0.1:" + std::to_string(server.http_port) + "/"};
    if (geteuid() == 0) {
        command.emplace_back("--no-sandbox");
    }
    // This is the document as the browser built it, written out again: an element would show as one.
    const std::string page = run(command);
    const std::string name = "<bdi>&lt;img src=x&gt;\"'&lt;b&gt;&amp;lt;</bdi>";
    EXPECT_THAT(page.substr(0, page.find("<h2>Leaderboards")), HasSubstr(name));
    EXPECT_THAT(page.substr(page.find("<h2>Leaderboards")), HasSubstr(name));
    EXPECT_THAT(page,
                AllOf(HasSubstr("<h1>&lt;/title&gt;&lt;u&gt;&amp;amp;</h1>"), HasSubstr("&lt;i&gt;Level")));
    EXPECT_THAT(page, Not(testing::AnyOf(HasSubstr("<img src=\"x"), HasSubstr("<b>"), HasSubstr("<i>"),
                                         HasSubstr("<u>"))));
}

} // namespace
} // namespace marble::test
