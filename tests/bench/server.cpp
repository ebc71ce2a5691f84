// The real server under load, over UDP on loopback.
#include "common/transport/addresses.h"
#include "common/transport/clock.h"
#include "tests/bench/bench_world.h"
#include "tests/bench/io_baseline.h"
#include "tests/bench/measured_server.h"
#include "tests/bench/report.h"
#include "tests/bench/udp_load.h"

#include <fmt/core.h>

#include <fstream>
#include <future>
#include <thread>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t arena_size = 16;
/// Until the marbles move.
constexpr Time warm_up = waiting_time + countdown_time + 1s;

/// Football, since everyone is on the move all the time, and its snapshots are the largest.
std::vector<std::string> flags_for(std::size_t players) {
    return {"--level",       "Stadium",
            "--bots",        "0",
            "--max-players", std::to_string(arena_size),
            "--arenas",      std::to_string(players / arena_size)};
}

/// Describes the time within which `share` of the ticks were done.
std::string describe_ticks(const Usage& usage, double share) {
    return fmt::format("began within {} ms and took under {} ms",
                       usage.bound_ms("tick_lateness_seconds", share),
                       usage.bound_ms("tick_duration_seconds", share));
}

/// Gives a command. The load plays on while the server is asked, or it would be away meanwhile.
std::string command(const MeasuredServer& server, UdpLoad& udp_load, const std::vector<std::string>& words) {
    int status = 0;
    auto answer = std::async(std::launch::async, [&] { return server->admin(words, &status); });
    udp_load.play_until([&] { return answer.wait_for(0s) == std::future_status::ready; });
    return status == 0 ? answer.get() : throw std::runtime_error{answer.get()};
}

constexpr auto measured_time = 12s;
constexpr Time high_ping = 150ms;

/// Returns what the server uses while so many play.
Usage measure_players(std::size_t players, TransportKind transport, Time added_ping = {}) {
    std::vector<std::string> flags = flags_for(players);
    flags.insert(flags.end(), {"--web", "127.0.0.1:0"});
    const MeasuredServer server{flags};
    UdpLoad udp_load{server->port, transport};
    udp_load.added_ping = added_ping;
    udp_load.grow_to(players);
    udp_load.play(warm_up);
    const Usage before = server.usage();
    udp_load.play(measured_time);
    return server.usage() - before;
}

} // namespace

Rows measure_idle_server() {
    const MeasuredServer server{{"--web", "127.0.0.1:0"}};
    const Usage before = server.usage();
    std::this_thread::sleep_for(5s);
    const double megabytes = server.megabytes();
    const Usage idle = server.usage() - before;
    const double percent = 100 * idle.cpu / idle.time;
    return {{"Idle server: CPU", fmt::format("{:.3f}% of a core", percent), "", "0.5%", percent < 0.5},
            {"Idle server: memory", fmt::format("{:.1f} MB", megabytes), "", "25 MB", megabytes < 25}};
}

Rows measure_server_beside_baseline() {
    constexpr std::size_t players = 256;
    Rows rows;
    for (const Time ping : {Time{}, high_ping}) {
        const Usage usage = measure_players(players, TransportKind::Udp, ping);
        const double player_seconds = players * usage.time.count();
        const Load load{
            players, usage["received_datagrams_total"] / player_seconds,
            static_cast<std::size_t>(usage["received_bytes_total"] / usage["received_datagrams_total"]),
            usage["sent_datagrams_total"] / player_seconds,
            static_cast<std::size_t>(usage["sent_bytes_total"] / usage["sent_datagrams_total"])};
        const double ours = usage.cpu.count() * 1e6 / player_seconds;
        const double floor = measure_io_baseline(load, measured_time).count() * 1e6;
        rows.push_back({ping == Time{} ? "Server CPU per player and second, 256 clients"
                                       : "The same at 150 ms, with the relay",
                        fmt::format("{:.0f} \u00b5s", ours),
                        fmt::format("bare loop {:.0f} \u00b5s: {:.2f} times", floor, ours / floor), "2 times",
                        ours <= 2 * floor});
        rows.push_back({"Their datagrams, each a second",
                        fmt::format("{:.0f} of {} bytes in, {:.0f} of {} out", load.received_per_second,
                                    load.received_size, load.sent_per_second, load.sent_size)});
    }
    return rows;
}

Rows measure_shedding() {
    constexpr std::size_t players = 1008;
    const Usage usage = measure_players(players, TransportKind::Udp, high_ping);
    const double player_seconds = players * usage.time.count();
    const double received = usage["received_datagrams_total"] / player_seconds;
    return {
        {"1008 players at 150 ms on one core: 99% of ticks", describe_ticks(usage, 0.99),
         fmt::format("{:.0f}% of the core; {:.0f} of 60 datagrams a second came from each, and {:.0f} of 60 "
                     "went to each",
                     100 * usage.cpu / usage.time, received, usage["sent_datagrams_total"] / player_seconds),
         "begin within 5 ms", received > 57 && usage.bound_ms("tick_lateness_seconds", 0.99) <= 5}};
}

Rows measure_webrtc_players() {
    constexpr std::size_t players = 256;
    const auto each = [](double total, const Usage& usage) { return total / (players * usage.time.count()); };
    const Usage udp = measure_players(players, TransportKind::Udp);
    const Usage webrtc = measure_players(players, TransportKind::WebRtc);
    const double ours = each(webrtc.cpu.count() * 1e6, webrtc);
    const double native = each(udp.cpu.count() * 1e6, udp);
    const double rate = each(webrtc["received_datagrams_total"], webrtc);
    return {
        {"Server CPU per WebRTC player and second, 256 clients", fmt::format("{:.0f} \u00b5s", ours),
         fmt::format("over UDP {:.0f} \u00b5s: {:.2f} times; {:.0f} of 60 datagrams a second came from each",
                     native, ours / native, rate),
         "3 times", ours <= 3 * native && rate > 57}};
}

Rows measure_full_core() {
    constexpr std::size_t most = 2000;
    const double idle_megabytes = MeasuredServer{{}}.megabytes();
    const MeasuredServer server{flags_for(most)};
    UdpLoad udp_load{server->port};
    Rows rows;
    for (const std::size_t players : {most / 2, most * 3 / 4, most}) {
        udp_load.grow_to(players);
        udp_load.play(warm_up);
        const Usage before = server.usage();
        udp_load.play(10s);
        const Usage usage = server.usage() - before;
        const double rate =
            usage["received_datagrams_total"] / usage.time.count() / static_cast<double>(players);
        const bool fully_loaded = rate > 57 && udp_load.playing() == players;
        rows.push_back(
            {fmt::format("{} players on one core: 99% of ticks", players), describe_ticks(usage, 0.99),
             fmt::format("{:.0f}% of the core; {:.0f} of 60 datagrams a second came from each",
                         100 * usage.cpu / usage.time, rate),
             "begin within 5 ms", fully_loaded && usage.bound_ms("tick_lateness_seconds", 0.99) <= 5});
    }
    const double kilobytes = (server.megabytes() - idle_megabytes) * 1e3 / most;
    rows.push_back(
        {"Memory for each of them", fmt::format("{:.0f} kB", kilobytes), "", "64 kB", kilobytes < 64});
    return rows;
}

/// While 32 people play on, the level is loaded, and in each of its modes two people come and fetch it, in an
/// arena that 62 hard bots fill.
Rows measure_largest_level() {
    const TempFile level{large_world(max_players, true).level_text("Largest")};
    const std::string settings = "bots = 64\nskills = [\"hard\"]\nlevels = [\"Stadium\"";
    const TempFile config{settings + "]\n"};
    const MeasuredServer server{{"--config", config.path()}};
    UdpLoad udp_load{server->port};
    std::size_t people = 0;
    const auto let_in = [&](std::size_t more, const ArenaChoice& arena) {
        udp_load.grow_to(people += more, arena);
    };
    let_in(32, {});
    const Usage before = server.usage();
    std::ofstream{config.path()} << settings << ", \"" << level.path() << "\"]\n";
    const Time load_began = real_time();
    command(server, udp_load, {"reload"});
    const Seconds load_time = real_time() - load_began;
    const ArenaChoice party{"BCDFGH", true};
    let_in(1, party);
    for (const std::string mode : {"race", "gems", "hill"}) {
        command(server, udp_load, {"level", "@2", "Largest", mode});
        let_in(2, party);
        udp_load.play(warm_up + 3s);
    }
    const Usage usage = server.usage() - before;
    return {{"Loading, joining and 60 bots on the largest level",
             fmt::format("{} of {} ticks missed", usage["tick_overruns_total"] + usage["ticks_skipped_total"],
                         usage["tick_duration_seconds_count"]),
             fmt::format("all {}; loading took {:.1f} s", describe_ticks(usage, 1), load_time.count()),
             "none", usage["tick_overruns_total"] + usage["ticks_skipped_total"] == 0}};
}

} // namespace marble::test
