// Named arenas: in the config file, across reloads, and as players see them.
#include "common/os/files.h"
#include "server/admin/load_config.h"
#include "tests/support/servers.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* casual_table = "[[arena]]\nname = 'Casual'\nmax_players = 1\n";
constexpr const char* league_table =
    "[[arena]]\nname = 'Sumo League'\nmodes = ['sumo']\nbots = 2\nlobby = true\ncup = 3\n"
    "teams = true\n[arena.rules]\nbouts = 5\n";

class NamedArenas : public testing::Test {
protected:
    Result<LoadedConfig> load(const std::string& text) const {
        const std::filesystem::path file = folder.path() / "server.toml";
        EXPECT_FALSE(write_file(file, "levels = ['ledges', 'the-ring']\nrules.seconds = 40\n" + text,
                                Durability::Cached));
        return load_config({file, {}});
    }

    static SimClient& join(SimHarness& sim, const std::string& arena) {
        SimClient& sim_client = sim.join(
            {.server_addresses = {}, .server_name = "stage", .names = {"Ada"}, .arena = {.name = arena}});
        sim.run(2s);
        return sim_client;
    }

    TempFolder folder;
    std::string both = std::string{casual_table} + league_table;
};

TEST_F(NamedArenas, HaveTheirOwnSettingsAndTakeTheRestFromTheServer) {
    const auto loaded = load(both);
    ASSERT_TRUE(loaded) << loaded.error().message;
    const std::vector<NamedArena>& arenas = loaded->settings.game.named_arenas;
    ASSERT_EQ(arenas.size(), 2);
    EXPECT_EQ(arenas[0].rotation, loaded->settings.game.rotation);
    EXPECT_EQ(std::tie(arenas[0].players_per_arena, arenas[0].fill_to, arenas[0].has_lobby),
              std::tuple(1, 6, false));
    EXPECT_THAT(arenas[1].rotation, ElementsAre(arenas[0].rotation.at(1)));
    EXPECT_EQ(std::tie(arenas[1].fill_to, arenas[1].has_lobby, arenas[1].cup.rounds), std::tuple(2, true, 3));
    EXPECT_EQ(std::tie(arenas[1].rules.seconds, arenas[1].rules.bouts, arenas[1].rules.teams),
              std::tuple(40, 5, true));
    EXPECT_FALSE(loaded->settings.game.rules.teams);
}

TEST_F(NamedArenas, WithAMistakeNameItsLine) {
    for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
             {"[[arena]]\nbots = 2\n", ":3: an arena needs a name"},
             {"[[arena]]\nname = '12'\n", ":4: name: an arena's name cannot be"},
             {"[[arena]]\nname = 'A name that is far too long'\n", ":4: name: "},
             {"[[arena]]\nname = 'A b'\n[[arena]]\nname = 'a-B'\n", ":6: name: two arenas are called"},
             {"[[arena]]\nname = 'A'\nport = 5\n", ":5: port is for the whole server"},
             {"[[arena]]\nname = 'A'\nlobbby = true\n",
              R"(:5: there is no setting "lobbby"; the nearest is "lobby")"},
             {"[[arena]]\nname = 'A'\ncup = 100\n", ":5: cup: "},
             {"[[arena]]\nname = 'A'\nmodes = ['hill']\n", ":5: modes: no level can be played"}}) {
        const auto loaded = load(text);
        ASSERT_FALSE(loaded) << text;
        EXPECT_THAT(loaded.error().message, HasSubstr(error));
    }
}

TEST_F(NamedArenas, CanBeListedAndChosen) {
    SimHarness sim{load(both)->settings.game};
    SimClient& ada = join(sim, "");
    EXPECT_EQ(ada.client.room().match().arena_name, "Casual");
    EXPECT_THAT(join(sim, "casual").failure(), HasSubstr("no seat left in that arena"));
    EXPECT_THAT(join(sim, "Other").failure(), HasSubstr("no arena called \"Other\""));

    ada.client.change_arena({.name = "Sumo League"});
    sim.run(2s);
    EXPECT_EQ(ada.client.room().match().stage, Stage::Lobby);
    ada.client.ask(WantArenaList{});
    sim.run(1s);
    const std::vector<ArenaListEntry>& listed = ada.client.room().arenas().entries;
    ASSERT_EQ(listed.size(), 2);
    EXPECT_EQ(std::tie(listed[0].name, listed[0].people, listed[0].free_seats), std::tuple("Casual", 0, 1));
    EXPECT_EQ(std::tie(listed[1].name, listed[1].people), std::tuple("Sumo League", 1));
    EXPECT_EQ(std::tie(listed[0].mode, listed[1].mode, listed[1].is_in_lobby), std::tuple("", "sumo", true));
    const auto has_moved = [](const GameEvent& event) {
        const auto* left = std::get_if<PlayerLeft>(&event);
        return left != nullptr && left->why == "moved";
    };
    EXPECT_EQ(std::ranges::count_if(sim.reported<GameEvent>(), has_moved), 1);
}

TEST_F(NamedArenas, KeepTheirPeopleAndSettingsThroughAReloadThatReordersOrDropsOthers) {
    const LoadedConfig before = *load(both);
    SimHarness sim{before.settings.game};
    SimClient& ada = join(sim, "Sumo League");
    const LoadedConfig after = *load(std::string{league_table} + "[[arena]]\nname = 'New'\n");
    sim.server().configure(after.settings.game, sim.now());
    ada.driver.emplace(1);
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Countdown); }));
    EXPECT_EQ(ada.world().setup().rules.bouts, 5);
    const ServerStatus status = sim.server().status();
    ASSERT_EQ(status.size(), 2);
    EXPECT_EQ(std::tie(status[0].name, status[1].name), std::tuple("New", "Sumo League"));
    EXPECT_THAT(describe_changes(before, after),
                testing::Contains("arena[2].name: \"New\", was \"Sumo League\""));
}

} // namespace
} // namespace marble::test
