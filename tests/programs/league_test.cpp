// What a league needs of the real server: its events, its past rounds, moderators, and striking a record.
#include "tests/support/event_follower.h"
#include "tests/support/running_server.h"
#include "tests/support/servers.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include <csignal>

namespace marble::test {
namespace {

using testing::AnyOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string identity_on(const RunningServer& server) {
    const std::string players = server.admin({"players"});
    return players.substr(players.size() - 65, 64);
}

TEST(League, AFollowerHearsARoundAsTheRecordsThenHaveIt) {
    const std::string name = R"(",\n"a":"\)";
    RunningServer server{sprint, {"--bots", "2"}};
    EventFollower follower{server.http_port};
    BotSwarm ada = server.join(name);
    ASSERT_TRUE(play_until(ada, [&] { return server.has_logged("result saved"); }));
    const std::string identity = identity_on(server);
    nlohmann::json stored = server.json("/rounds").at("rounds").at(0);
    EXPECT_EQ(server.get(stored.at("replay")), 200);
    server.admin({"kick", "number:1"});
    server.process.signal(SIGTERM);
    ASSERT_EQ(server.process.wait(), 0);

    std::vector<std::string> types;
    std::vector<nlohmann::json> data;
    for (const ReceivedEvent& event : follower.events()) {
        types.push_back(event.type);
        data.push_back(nlohmann::json::parse(event.data));
    }
    ASSERT_THAT(types, ElementsAre("join", "round_start", "round_end", "leave"));
    EXPECT_EQ(data[0], (nlohmann::json{{"arena", 1}, {"name", name}}));
    EXPECT_EQ(data[1], (nlohmann::json{{"arena", 1}, {"level", "Sprint"}, {"mode", "race"}}));
    EXPECT_EQ(data[3], (nlohmann::json{{"arena", 1}, {"name", name}, {"why", "kicked"}}));
    EXPECT_EQ(stored.at("cup"), nullptr);
    EXPECT_EQ(stored.erase("id") + stored.erase("cup"), 2);
    EXPECT_EQ(data[2], stored);
    EXPECT_EQ(stored.at("players").size(), 2);
    EXPECT_EQ(stored.at("winner"), stored.at("players").at(0).at("name"));
    EXPECT_THAT(stored.at("ended_at").get<std::string>(), testing::MatchesRegex("20..-..-..T..:..:..Z"));
    EXPECT_THAT(follower.text(), Not(AnyOf(HasSubstr(identity), HasSubstr("127.0.0.1"))));
}

TEST(League, ACupFromALobbyIsFollowedAndStored) {
    const TempFolder data;
    RunningServer server{sprint, {"--bots", "2", "--lobby", "--cup", "1", "--data-dir", data.path()}};
    EXPECT_EQ(server.arena().at("phase"), "waiting");
    EXPECT_EQ(server.arena().at("cup").at("rounds"), 1);
    EventFollower follower{server.http_port};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_until(ada, [&] {
        const nlohmann::json rounds = server.json("/rounds").at("rounds");
        return !rounds.empty() && rounds.at(0).at("cup") == 1;
    }));
    const nlohmann::json standings = server.arena().at("cup").at("standings");
    EXPECT_EQ(standings.at(0).at("points"), 10);
    EXPECT_EQ(standings.at(1).at("points"), 8);
    server.admin({"kick", "number:1"});
    server.process.signal(SIGTERM);
    ASSERT_EQ(server.process.wait(), 0);

    const std::vector<ReceivedEvent> events = follower.events();
    const auto cup_end = std::ranges::find(events, "cup_end", &ReceivedEvent::type);
    ASSERT_NE(cup_end, events.end());
    EXPECT_EQ(nlohmann::json::parse(cup_end->data).at("standings"), standings);
    EXPECT_EQ(nlohmann::json::parse(cup_end->data).at("champion"), standings.at(0).at("name"));
    SQLite::Database records{(data.path() / "records.db").string()};
    EXPECT_EQ(records.execAndGet("SELECT name FROM cup_results WHERE place = 1").getString(),
              standings.at(0).at("name").get<std::string>());
    EXPECT_EQ(
        records.execAndGet("SELECT players.name FROM cup_results JOIN players ON id = player").getString(),
        "Ada");
}

TEST(League, TheFirstReleasesRoundsAreListedAndABadQueryIsExplained) {
    const TempFolder data;
    std::filesystem::copy_file(FIXTURES "/records-schema-1.db", data.path() / "records.db");
    const RunningServer server{sprint, {"--data-dir", data.path()}};
    const nlohmann::json page = server.json("/rounds?x=1&limit=1");
    EXPECT_EQ(page.at("rounds").at(0).at("winner"), "Ada");
    EXPECT_EQ(page.at("rounds").at(0).at("arena"), nullptr);
    EXPECT_EQ(page.at("next"), nullptr);
    EXPECT_EQ(server.json("/rounds?before=1&nolimit=0").at("rounds").size(), 0);
    for (const std::string query : {"limit=0", "limit=101", "limit=", "before=1%27", "before=-1"}) {
        std::string body;
        EXPECT_EQ(server.get("/rounds?" + query, &body), 400) << query;
        EXPECT_THAT(body, testing::StartsWith(query.substr(0, query.find('=')) + " must be"));
    }
}

TEST(League, AStruckRecordLeavesTheBoardThatPlayersSeeAndIsLogged) {
    const RunningServer server{sprint};
    BotSwarm ada = server.join("Ada L");
    const auto leaders = [&] {
        const auto& board = ada.first().room().leaderboard();
        return board ? std::ssize(board->leaders) : -1;
    };
    ASSERT_TRUE(play_until(ada, [&] { return server.has_logged("result saved") && leaders() == 1; }));
    ada.first().ask(Spectate{true});
    EXPECT_THAT(server.admin({"strike", "adal", "sprint"}), HasSubstr("\"Ada L\" on Sprint (race): "));
    EXPECT_TRUE(play_until(ada, [&] { return leaders() == 0; }));
    EXPECT_TRUE(server.logs("record struck"));
    EXPECT_EQ(server.json("/leaderboards")["leaderboards"][0]["leaders"].size(), 0);
    EXPECT_EQ(server.json("/rounds").at("rounds").size(), 1);
}

TEST(League, AModeratorInTheChatCanKickButNotDrain) {
    std::string identity;
    {
        const RunningServer server{sprint};
        BotSwarm mia = server.join("Mia");
        ASSERT_TRUE(play_until(mia, [&] { return server.has_logged("player joined"); }));
        identity = identity_on(server);
    }
    const RunningServer server{sprint, {"--moderator", identity}};
    BotSwarm bob = server.join("Bob", 2);
    ASSERT_TRUE(play_until(bob, [&] { return server.has_logged("player joined"); }));
    BotSwarm mia = server.join("Mia");
    ASSERT_TRUE(play_until(mia, [&] { return mia.first().world() != nullptr; }));
    mia.first().ask(Say{"/drain"});
    EXPECT_TRUE(play_until_told("\"drain\" is for admins", mia));
    mia.first().ask(Say{"/kick Bob"});
    EXPECT_TRUE(play_until_told("Kicked \"Bob\"", mia));
    EXPECT_EQ(server.get("/readyz"), 200);
}

} // namespace
} // namespace marble::test
