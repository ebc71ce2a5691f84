// marble-tool, as scripts use it.
#include "common/transport/addresses.h"
#include "common/transport/socket.h"
#include "tests/support/running_server.h"

#include <gmock/gmock.h>

#include <fstream>

namespace marble::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

Outcome tool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program("marble-tool"));
    Process process{arguments};
    const int status = process.wait();
    return {status, process.out(), process.err()};
}

TEST(Tool, HasHelpAndAVersionAndRefusesWrongUsage) {
    EXPECT_THAT(tool({"--help"}).out, HasSubstr("swarm"));
    EXPECT_THAT(tool({"--version"}).out, HasSubstr("marble-tool 0."));
    const std::vector<std::vector<std::string>> wrong{
        {},
        {"dance"},
        {"check"},
        {"trace", "ledges"},
        {"match", "ledges", "--rules-teams=flase"},
        {"match", "ledges", "--rules-bouts", "16"},
        {"trace", "ledges", "--ticks", "-1"},
        {"trace", "ledges", "--ticks", "1", "--marble=1,2,3"},
        {"trace", "ledges", "--ticks", "1", "--push=nan,0"},
        {"swarm", "127.0.0.1:x", "--players", "1", "--seconds", "1"}};
    for (const auto& arguments : wrong) {
        const Outcome outcome = tool(arguments);
        EXPECT_EQ(outcome.status, 2) << outcome.err;
        EXPECT_EQ(outcome.out, "");
    }
}

TEST(Tool, MatchPlaysTheSameRoundForTheSameSeedAndNamesItsWinner) {
    const TempFile level{"#######\n[1_B_2]\n#S___E#\n#######\n@5@x@"};
    const std::vector<std::string> race{"match",   level.path(), "--bots", "3",
                                        "--skill", "easy,hard",  "--json"};
    const json report = json::parse(tool(race).out);
    EXPECT_EQ(report, json::parse(tool(race).out));
    EXPECT_EQ(report["players"].size(), 3);
    EXPECT_EQ(report["winner"], report["players"][0]["name"]);
    EXPECT_EQ(
        std::ranges::count(report["players"], "hard", [](const json& player) { return player["skill"]; }), 1);
    EXPECT_GT(report["ticks"], 400);
    EXPECT_NE(report["hash"], json::parse(tool({"match", level.path(), "--bots", "3", "--skill", "easy,hard",
                                                "--json", "--seed", "2"})
                                              .out)["hash"]);
    EXPECT_EQ(json::parse(
                  tool({"match", level.path(), "--mode", "football", "--bots", "1", "--json"}).out)["winner"],
              "Orange");
    EXPECT_THAT(tool({"match", level.path(), "--mode", "sumo"}).err,
                HasSubstr("cannot be played in the mode sumo"));
    EXPECT_EQ(tool({"match", level.path(), "--skill", "godly"}).status, 2);
}

TEST(Tool, CupAddsUpPointsByPlaceAndNamesOneChampion) {
    const TempFile level{"#######\n#S_o_E#\n#S_o_E#\n#######\n@5@x@"};
    const std::vector<std::string> cup{"cup", "--level", level.path(), "--mode",  "race",      "--rounds",
                                       "3",   "--bots",  "2",          "--skill", "easy,hard", "--json"};
    const json report = json::parse(tool(cup).out);
    EXPECT_EQ(report, json::parse(tool(cup).out));
    ASSERT_EQ(report["rounds"].size(), 3);
    EXPECT_EQ(report["rounds"][0], (json{{"level", "x"}, {"mode", "race"}, {"winner", report["champion"]}}));
    EXPECT_EQ(report["standings"][0], (json{{"name", report["champion"]}, {"points", 30}}));
    EXPECT_EQ(report["standings"][1]["points"], 24);
    EXPECT_EQ(tool({"cup", "--rounds", "0"}).status, 2);
}

TEST(Tool, CheckPrintsOneJsonObjectAndWarnsOnStandardError) {
    const Outcome outcome = tool({"check", FIXTURES "/level-format-1.txt", "--json", "--solve"});
    ASSERT_EQ(outcome.status, 0);
    json facts = json::parse(outcome.out);
    EXPECT_EQ(facts["hash"].get<std::string>().size(), 64);
    EXPECT_GT(facts["solve_ticks"], 50);
    EXPECT_THAT(outcome.err, HasSubstr(facts["warnings"].at(0).get<std::string>()));
    for (const char* key : {"hash", "solve_ticks", "medals", "warnings"}) {
        facts.erase(key);
    }
    EXPECT_EQ(facts, json::parse(R"({"name": "Format one", "seconds": 45, "width": 12, "height": 5, "gems": 2,
        "starts": 1, "exits": 1, "lines": 3, "objects": {}, "laps": 1, "theme": "space", "modes": ["race"], "solved": true})"));
}

TEST(Tool, CheckFailsOnABadFileAndDoesNotReadAnEndlessOne) {
    const TempFile level{"#S_E#\n#_?_#"};
    const Outcome outcome = tool({"check", level.path()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(level.path() + ":2:3: '?'"));
    EXPECT_THAT(tool({"check", "/dev/zero"}).err, HasSubstr("/dev/zero: it is a pipe, socket or device"));
}

TEST(Tool, TraceStartsWithOneMarbleOnTheStart) {
    const TempFile level{"_S_"};
    EXPECT_EQ(tool({"trace", level.path(), "--ticks", "2", "--push=-3,0"}).out,
              "tick,marble,x,y,vx,vy,state\n"
              "0,0,48.00000,16.00000,0.00000,0.00000,rolling\n"
              "1,0,47.90100,16.00000,-0.09900,0.00000,rolling\n"
              "2,0,47.70400,16.00000,-0.19700,0.00000,rolling\n");
}

TEST(Tool, TraceFollowsAScriptAsASpreadsheetSavesIt) {
    const TempFile level{"S=====E"};
    const TempFile script{"\xef\xbb\xbftick,marble,x,y\r\n2, 0, 0, 0\r\n1,0,0.5,0\r\n\r\n"};
    const Outcome outcome = tool({"trace", level.path(), "--ticks", "3", "--marble=48,16",
                                  "--marble=190,16,1,0", "--marble=100,1,0,-2", "--script", script.path()});
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("1,0,48.00000,"), HasSubstr("3,0,48.10000,16.00000,0.05000,"),
                      HasSubstr("3,1,192.00000,16.00000,0.00000,0.00000,finished"), EndsWith("falling\n")));

    const TempFile wrong{"0,0,1,0\n5,1,1,0\n"};
    const Outcome refused = tool({"trace", level.path(), "--ticks", "3", "--script", wrong.path()});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr(wrong.path() + ":2: there is no marble 1"));
}

TEST(Tool, SwarmPlaysAndReportsItsFigures) {
    const RunningServer server{"S" + std::string(100, '_') + "E\n" + std::string(102, '_'),
                               {"--max-players", "3"}};
    const Outcome outcome =
        tool({"swarm", server.address(), "--players", "4", "--seconds", "7", "--name", "T", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const json stats = json::parse(outcome.out);
    EXPECT_EQ(stats["joined"], 3);
    EXPECT_EQ(stats["dropped"], 0);
    EXPECT_EQ(stats["desyncs"], 0);
    for (const char* key : {"snapshots", "input_changes_per_s", "down_bytes_per_s", "up_bytes_per_s"}) {
        EXPECT_GT(stats.at(key), 0) << key;
    }
    for (const char* key : {"/late_inputs_percent", "/input_delay_ms", "/bumps_per_minute",
                            "/own_error_px/p99", "/rival_error_px/p50"}) {
        EXPECT_TRUE(stats.at(json::json_pointer{key}).is_number()) << key;
    }
    EXPECT_THAT(outcome.err, HasSubstr("is full"));
    EXPECT_THAT(server.process.err(), testing::ContainsRegex("joined arena=1 number=. name=\"T[1-4]\""));
}

TEST(Tool, VerifiesARecordedMatchWithItsLevelGoneAndTellsACutFromDamage) {
    const TempFile file;
    const json match =
        json::parse(tool({"match", TempFile{sprint}.path(), "--record", file.path(), "--json"}).out);
    const json whole = json::parse(tool({"verify", file.path(), "--json"}).out);
    EXPECT_EQ(std::tuple(whole["ticks"], whole["hash"], whole["complete"]),
              std::tuple(match["ticks"], match["hash"], true));
    EXPECT_EQ(whole["players"][0]["name"], match["winner"]);

    std::string bytes = file.read();
    const Outcome cut = tool({"verify", TempFile{bytes.substr(0, bytes.size() - 100)}.path(), "--json"});
    EXPECT_EQ(cut.status, 0);
    EXPECT_EQ(json::parse(cut.out)["complete"], false);
    bytes[bytes.size() - 100] ^= 1;
    const Outcome damaged = tool({"verify", TempFile{bytes}.path()});
    EXPECT_EQ(damaged.status, 1);
    EXPECT_THAT(damaged.err, HasSubstr("damaged at byte"));
}

TEST(Tool, ChecksAFolderPastALevelThatIsNotValidAndRendersOne) {
    const TempFolder folder;
    std::ofstream{folder.path() / "a.txt"} << "S_?E";
    std::ofstream{folder.path() / "b.txt"} << "S_#E";
    const Outcome outcome = tool({"check", folder.path(), "ledges", "--solve", "--json"});
    EXPECT_EQ(outcome.status, 1);
    const json levels = json::parse(outcome.out)["levels"];
    EXPECT_THAT(levels[0]["error"].get<std::string>(), HasSubstr("a.txt:1:3"));
    EXPECT_EQ(levels[1]["solved"], false);
    EXPECT_THAT(levels[1]["warnings"][0].get<std::string>(), HasSubstr("the exit cannot be reached"));
    EXPECT_GT(levels[2]["medals"][0].get<double>() * 100, levels[2]["solve_ticks"]);
    EXPECT_THAT(tool({"render", "ledges"}).out, testing::StartsWith("<svg"));
}

TEST(Tool, SwarmFailsPlainlyOnASilentServer) {
    const auto silent = UdpSocket::open(ipv4_loopback(0));
    const Outcome outcome = tool({"swarm", to_string(silent->address()), "--players", "2", "--seconds", "1"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("does not answer"));
}

TEST(Tool, NetsimRepeatsWithItsSeedAndNamesItWhenItFails) {
    const auto run = [](const char* seed, const char* loss) {
        return tool({"netsim", "--players", "3", "--seconds", "7", "--seed", seed, "--loss", loss, "--json"});
    };
    const Outcome first = run("7", "5");
    EXPECT_EQ(first.status, 0);
    EXPECT_EQ(json::parse(first.out)["joined"], 3);
    EXPECT_EQ(run("7", "5").out, first.out);
    EXPECT_NE(run("8", "5").out, first.out);
    const Outcome failed = run("7", "100");
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, HasSubstr("--seed 7"));
}

TEST(Tool, NetsimGivesTheFastClientsFiguresApart) {
    const json report = json::parse(tool({"netsim", "--players", "3", "--slow", "1", "--fast-rtt", "20",
                                          "--pilot", "human", "--seconds", "7", "--json"})
                                        .out);
    EXPECT_EQ(std::pair(report["joined"], report["fast"]["joined"]), std::pair(json(1), json(2)));
    EXPECT_NEAR(report["input_delay_ms"], 50, 1);
    EXPECT_NEAR(report["fast"]["input_delay_ms"], 0, 1);
    EXPECT_LT(report["input_changes_per_s"], 7);
    EXPECT_TRUE(report["correction_px"]["p99"].is_number());
    EXPECT_THAT(tool({"netsim", "--players", "3", "--slow", "4"}).err, HasSubstr("more than the 3 players"));
    EXPECT_EQ(tool({"netsim", "--pilot", "cat"}).status, 2);
}

TEST(Tool, DemoPrintsTheScoreboardOfARealRace) {
    const TempFile level{"#######\n#S___E#\n#____E#\n#######\n@20@Short@"};
    const Outcome outcome = tool({"demo", "--level", level.path()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("\"Short\""), testing::ContainsRegex("4  [A-Za-z]+ +[0-9.]+ s +[0-9]{3}\n")));
}

TEST(Tool, EveryCommandWorksOnEveryShapeOfValidLevelOrSaysWhyNot) {
    for (const char* text :
         {"[_1_B_2_]\n@1@Teams@", "S\n@1@Dot@", "2\n@1@Blue@", "S+\n@1@Sumo@", "S#H#o#E\n@1@Walled@"}) {
        const TempFile level{text};
        for (std::vector<std::string> command :
             std::vector<std::vector<std::string>>{{"trace", "--ticks", "1"},
                                                   {"check", "--solve"},
                                                   {"render"},
                                                   {"match"},
                                                   {"netsim", "--seconds", "1", "--level"}}) {
            const bool needs_a_mode = command.front() == "match" || command.front() == "netsim";
            command.insert(command.begin(), program("marble-tool"));
            command.push_back(level.path());
            Process tool{command};
            const bool says_why =
                tool.wait() == 1 && tool.err().find("cannot be played") != std::string::npos;
            EXPECT_TRUE(tool.wait() == 0 || (needs_a_mode && says_why))
                << command[1] << " on " << text << ": " << tool.err();
        }
    }
}

} // namespace
} // namespace marble::test
