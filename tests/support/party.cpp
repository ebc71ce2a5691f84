#include "tests/support/party.h"

#include "tests/support/levels.h"

namespace marble::test {

using namespace std::chrono_literals;

std::string dash_level(const std::string& name, int distance) {
    const std::string lane = "#S" + std::string(static_cast<std::size_t>(distance), '_') + "E#\n";
    const std::string wall = std::string(lane.size() - 1, '#') + '\n';
    return wall + lane + wall + lane + wall + lane + wall + lane + wall + "@8@" + name + '@';
}

Party::Party(const std::vector<std::string>& levels, std::size_t fill_to)
    : config([&] {
          ServerConfig made = config_for(levels, fill_to);
          Levels parsed;
          std::ranges::transform(levels, std::back_inserter(parsed), level_from);
          made.rotation = *make_rotation(parsed, {}, {});
          made.private_arenas = 1;
          made.players_per_arena = 8;
          return made;
      }()) {}

SimClient& Party::join(const std::vector<std::string>& names, const ArenaChoice& arena) {
    SimClient& sim_client = sim.join({.server_addresses = {},
                                      .server_name = "stage",
                                      .names = names,
                                      .identity = keyed_hash({}, bytes_of(names.front())),
                                      .arena = arena});
    EXPECT_TRUE(
        sim.run_until([&] { return sim_client.client.world() != nullptr || !sim_client.failure().empty(); }));
    sim.run(500ms);
    return sim_client;
}

void Party::leave(SimClient& sim_client) {
    sim_client.client.leave(sim.now());
    sim.run(500ms);
    sim.remove(sim_client);
}

void Party::ask(SimClient& sim_client, Request request) {
    sim_client.client.ask(std::move(request));
    sim.run(400ms);
}

void Party::control(SimClient& sim_client, ControlMatch::Action action) {
    ask(sim_client, ControlMatch{match(sim_client).stage_number, action});
}

void Party::ready(SimClient& sim_client) {
    for (const Slot slot : sim_client.client.own_slots()) {
        sim_client.client.set_ready(slot, true);
    }
    sim.run(300ms);
}

bool Party::reaches(const SimClient& sim_client, Stage stage) {
    return sim.run_until([&] { return match(sim_client).stage == stage; }, 200s);
}

} // namespace marble::test
