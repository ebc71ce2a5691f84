// `marble-tool netsim`: a server and its clients in one process, on virtual time, through a made-up network.
#include "common/text/escape.h"
#include "server/runtime/level_loading.h"
#include "tools/commands/commands.h"
#include "tools/harness/sim_harness.h"

#include <fmt/core.h>

namespace marble::tools {
namespace {

NetworkConditions fast_conditions(const NetsimOptions& options) {
    NetworkConditions fast = options.conditions;
    const double share = fast.round_trip > options.fast_round_trip
                             ? std::chrono::duration<double>{options.fast_round_trip} / fast.round_trip
                             : 1;
    fast.round_trip = options.fast_round_trip;
    fast.jitter = std::chrono::round<Time>(fast.jitter * share);
    fast.loss_percent *= share;
    return fast;
}

struct Observed {
    SimClient* sim_client;
    NetStats* stats;
    NetStatsCollector collector{};
};

} // namespace

Result<NetsimStats> simulate(const NetsimOptions& options) {
    if (options.slow > options.players) {
        return Error{fmt::format("--slow {} is more than the {} players", *options.slow, options.players)};
    }
    auto rotation = server::load_rotation({options.level}, options.mode, print_warning);
    if (!rotation) {
        return rotation.error();
    }
    SimHarness sim{{.rotation = std::move(*rotation), .fill_to = 0}, options.seed};
    sim.conditions = options.conditions;

    NetsimStats stats;
    std::deque<Observed> all;
    Random random{options.seed};
    for (int number = 1; number <= options.players; ++number) {
        SimClient& sim_client = sim.join({.server_addresses = {},
                                          .server_name = "the simulation",
                                          .names = {fmt::format("Sim{}", number)},
                                          .input_delay = options.input_delay,
                                          .predict_rivals = !options.interpolate_rivals});
        const bool is_fast = number > options.slow.value_or(options.players);
        if (is_fast) {
            sim_client.conditions = fast_conditions(options);
        }
        sim_client.driver.emplace(random.next(), options.input_style);
        Observed& one = all.emplace_back(Observed{&sim_client, is_fast ? &stats.fast : &stats.usual});
        sim_client.on_frame = [&] {
            one.collector.observe(sim_client.client, sim_client.input[0], sim_client.down.bytes_sent(),
                                  sim.frame_time, *one.stats);
        };
    }
    sim.on_tick = [&] {
        for (Observed& one : all) {
            for (const Event& event : sim.arena().events()) {
                one.collector.note_real(event, sim.round().tick);
            }
            one.collector.judge(sim.round(), *one.stats);
        }
    };
    sim.run(std::chrono::duration_cast<Time>(std::chrono::duration<double>{options.seconds}));
    for (const Observed& one : all) {
        NetStatsCollector::total(one.sim_client->client, *one.stats);
    }
    return stats;
}

std::optional<Error> netsim(const NetsimOptions& options) {
    const auto stats = simulate(options);
    if (!stats) {
        return stats.error();
    }
    const auto& [usual, fast] = *stats;
    fmt::print("{}", to_text(usual, options.json,
                             options.slow.value_or(options.players) < options.players ? &fast : nullptr));
    const int joined = usual.joined + fast.joined;
    const int dropped = usual.dropped + fast.dropped;
    const std::uint64_t desyncs = usual.desyncs + fast.desyncs;
    if (joined == options.players && dropped == 0 && desyncs == 0) {
        return std::nullopt;
    }
    return Error{fmt::format(
        "{} of {} clients joined, {} were dropped, and there were {} desyncs; the same flags with "
        "--seed {} repeat this",
        joined, options.players, dropped, desyncs, options.seed)};
}

} // namespace marble::tools
