// `marble-tool netsim`: a server and its clients in one process, on virtual time, through a made-up network.
#include "common/text/escape.h"
#include "server/runtime/level_loading.h"
#include "tools/commands/commands.h"
#include "tools/harness/sim_harness.h"

#include <fmt/core.h>

namespace marble::tools {

Result<NetStats> simulate(const NetsimOptions& options) {
    auto rotation = server::load_rotation({options.level}, options.mode, print_warning);
    if (!rotation) {
        return rotation.error();
    }
    SimHarness sim{{.rotation = std::move(*rotation), .fill_to = 0}, options.seed};
    sim.conditions = options.conditions;

    NetStats stats;
    std::vector<SimClient*> sim_clients;
    std::vector<NetStatsCollector> collectors(static_cast<std::size_t>(options.players));
    Random random{options.seed};
    for (NetStatsCollector& collector : collectors) {
        SimClient& sim_client = sim.join({.server_addresses = {},
                                          .server_name = "the simulation",
                                          .names = {fmt::format("Sim{}", sim_clients.size() + 1)},
                                          .input_delay = options.input_delay,
                                          .predict_rivals = !options.interpolate_rivals});
        sim_client.driver.emplace(random.next(), options.input_style);
        sim_client.on_frame = [&] {
            collector.observe(sim_client.client, sim_client.input[0], sim_client.down.bytes_sent(),
                              sim.frame_time, stats);
        };
        sim_clients.push_back(&sim_client);
    }
    sim.on_tick = [&] {
        for (NetStatsCollector& collector : collectors) {
            collector.judge(sim.round(), stats);
        }
    };
    sim.run(std::chrono::duration_cast<Time>(std::chrono::duration<double>{options.seconds}));
    for (const SimClient* sim_client : sim_clients) {
        NetStatsCollector::total(sim_client->client, stats);
    }
    return stats;
}

std::optional<Error> netsim(const NetsimOptions& options) {
    const auto stats = simulate(options);
    if (!stats) {
        return stats.error();
    }
    fmt::print("{}", to_text(*stats, options.json));
    if (stats->joined == options.players && stats->dropped == 0 && stats->desyncs == 0) {
        return std::nullopt;
    }
    return Error{fmt::format(
        "{} of {} clients joined, {} were dropped, and there were {} desyncs; the same flags with "
        "--seed {} repeat this",
        stats->joined, options.players, stats->dropped, stats->desyncs, options.seed)};
}

} // namespace marble::tools
