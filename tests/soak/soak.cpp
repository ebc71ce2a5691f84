#include "tests/soak/soak.h"

#include "common/replay/verify.h"
#include "server/runtime/level_loading.h"
#include "tests/support/heap.h"
#include "tools/harness/sim_harness.h"

#include <fmt/core.h>

#include <list>

namespace marble::test {

using namespace client;
using namespace server;
using namespace tools;

namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_guests = 4;
/// Longer than a seat is kept for someone who may be all that a round is waiting for.
constexpr Time patience = 2 * seat_kept_for;
constexpr Secret resident_key{0, 1};

/// The second differs in all that a reload can change.
std::array<ServerConfig, 2> make_configs() {
    const Levels levels = *load_levels({}, {}, [](const std::string& /*warning*/) {});
    Tuning slippery;
    slippery.marble_bounce = Ratio{fixed_scale};
    Rules in_teams = default_rules;
    in_teams.teams = true;
    in_teams.goal_limit = 3;
    in_teams.bouts = 2;
    ServerConfig first{.rotation = *make_rotation(levels, {}, {}),
                       .private_arenas = 1,
                       .players_per_arena = 8,
                       .fill_to = 5,
                       .admins = {KeyPair{resident_key}.public_key},
                       .first_tick = Tick{0} - Ticks{30s},
                       .first_round = ~RoundNumber{0} - 1};
    first.cup = {.rounds = 3};
    ServerConfig second = first;
    second.rotation = *make_rotation({levels.rbegin(), levels.rend()}, {}, slippery);
    second.rules = in_teams;
    second.cup = {.target = 25};
    second.has_lobby = true;
    second.arenas = 2;
    second.players_per_arena = 4;
    second.skills = {Skill::Hard};
    return {first, second};
}

class Story {
public:
    Story(std::uint64_t seed, SoakReport& report) : random_(seed), sim_(configs_[0], seed), report_(report) {
        sim_.frame_time = 30ms;
        let_in(resident_key, {}); // One session that lasts throughout, in an arena that is never empty.
    }

    void play_a_second() {
        if (random_.percent(12)) {
            stir();
        }
        sim_.run(1s);
        watch_clients();
        watch_rounds();
        for (const ServerEvent& event : std::exchange(sim_.events, {})) {
            if (const auto* chunk = std::get_if<ReplayFileChunk>(&event)) {
                keep(*chunk);
            } else if (const auto* result = std::get_if<RoundResult>(&event)) {
                ++report_.counts["rounds of " + result->leaderboard_key.mode];
            } else if (const auto* cup = std::get_if<CupResult>(&event)) {
                ++report_.counts["cups"];
                expect(!cup->summary.standings.front().has_left, "a cup's champion had left");
            }
        }
    }

private:
    struct Guest {
        SimClient* sim_client;
        Time progressed_at;
        Time unplugged_until{};
        ClientCounters counted{};
    };

    void let_in(const Secret& key, const ArenaChoice& arena) {
        SimClient& sim_client = sim_.join({.server_addresses = {},
                                           .server_name = "soak",
                                           .names = {"Guest"},
                                           .identity = key,
                                           .arena = arena});
        sim_client.driver.emplace(random_.next(), random_.percent(50) ? InputStyle::Keys : InputStyle::Stick);
        // The error counts from the start of the simulation, so a latecomer's slow clock would first jump
        // back.
        sim_client.clock_error = random_.between(guests_.empty() ? -5 : 0, 5);
        guests_.push_back({&sim_client, sim_.now()});
    }

    void stir() {
        const auto guest =
            std::next(guests_.begin(), random_.between(0, static_cast<int>(guests_.size()) - 1));
        Client& client = guest->sim_client->client;
        auto chance = [&, dice = random_.between(0, 99)](const char* what, int percent,
                                                         bool possible = true) mutable {
            const bool chosen = dice >= 0 && (dice -= percent) < 0 && possible;
            // Adding zero lists what never happened, too.
            report_.counts[what] += chosen ? 1 : 0;
            return chosen;
        };
        const bool may_go = guest != guests_.begin();
        if (chance("joins", 20, guests_.size() <= most_guests)) {
            // From a few dozen identities, so that some come back to a seat that is still kept.
            let_in(Secret{0, 2, static_cast<std::uint8_t>(random_.between(0, 40))},
                   random_.percent(25) ? ArenaChoice{"BCDFGH", true} : ArenaChoice{});
        } else if (chance("goodbyes", 12, may_go)) {
            client.leave(sim_.now());
            sim_.run(1s);
            see_off(guest);
        } else if (chance("crashes", 10, may_go)) {
            see_off(guest);
        } else if (chance("outages", 8)) {
            guest->unplugged_until = sim_.now() + 1s * random_.between(1, may_go ? 90 : 30);
        } else if (chance("moves to another address", 5)) {
            ++guest->sim_client->address.port;
        } else if (chance("votes called on a level", 4)) {
            client.ask(ProposeLevel{static_cast<std::size_t>(random_.between(0, 40))});
        } else if (chance("votes called on a kick", 3)) {
            client.ask(ProposeKick{guests_.back().sim_client->client.own_player_id()});
        } else if (chance("requests about the match", 10)) {
            ask_about_match(client);
        } else if (chance("other requests", 10)) {
            const std::array<Request, 5> requests{Say{"Hello"}, Spectate{may_go}, Spectate{false},
                                                  Spectate{false}, WantReplay{}};
            client.ask(requests[random_.next() % requests.size()]);
        } else if (chance("reloads", 3)) {
            sim_.server().configure(configs_[random_.next() % 2], sim_.now());
        } else if (chance("spells of the worst network", 3)) {
            sim_.conditions = {1s, 50ms, 25, 25};
        } else if (chance("other changes of the network", 12)) {
            const int round_trip = random_.between(0, random_.percent(25) ? 1000 : 200);
            sim_.conditions = {1ms * round_trip, 1ms * random_.between(0, round_trip / 8),
                               1.0 * random_.between(0, 25), 1.0 * random_.between(0, 25)};
        }
    }

    void ask_about_match(Client& client) {
        const StageNumber stage = client.room().match().stage_number;
        const Slot slot = client.own_slots().empty() ? Slot{} : client.own_slots().front();
        const auto small = [&](int high) { return static_cast<std::uint8_t>(random_.between(0, high)); };
        const MatchSettings settings{
            {.rounds = 1 + small(2)}, small(8), std::nullopt, default_rules, {small(17)}};
        const std::array<Request, 6> requests{
            ChooseSkin{slot, {small(7), small(7)}},
            ChooseTeam{slot, static_cast<Team>(small(1))},
            VoteForLevel{stage, slot, small(2)},
            ShowEmote{slot, Emote::Laugh},
            ChangeSettings{settings},
            ControlMatch{stage, static_cast<ControlMatch::Action>(small(4))}};
        client.ask(requests[random_.next() % requests.size()]);
    }

    std::list<Guest>::iterator see_off(std::list<Guest>::iterator guest) {
        sim_.remove(*guest->sim_client);
        return guests_.erase(guest);
    }

    void watch_clients() {
        for (auto guest = guests_.begin(); guest != guests_.end();) {
            Client& client = guest->sim_client->client;
            const ClientCounters before = std::exchange(guest->counted, client.counters());
            guest->sim_client->unplugged = sim_.now() < guest->unplugged_until;
            report_.counts["snapshots"] += client.counters().snapshots - before.snapshots;
            report_.counts["replays fetched"] += client.take_replay() ? 1U : 0U;
            if (client.counters().snapshots > before.snapshots || guest->sim_client->unplugged) {
                guest->progressed_at = sim_.now();
            }
            if (const auto vote_state = client.pending_vote()) {
                client.ask(CastVote{*vote_state, random_.percent(70)});
            }
            if (client.is_owner() && client.room().match().paused && random_.percent(10)) {
                ++report_.counts["pauses ended"];
                client.control_match(ControlMatch::Action::Resume);
            }
            expect(client.counters().desyncs == before.desyncs, "a desync");
            expect(sim_.now() - guest->progressed_at != 30s, "a client has had no snapshot for 30 s");
            if (client.connection().failure()) {
                ++report_.counts[fmt::format("clients told{}: {}",
                                             guest->sim_client->unplugged ? ", in an outage" : "",
                                             client.connection().failure()->message)];
                expect(guest != guests_.begin(), "the resident was dropped");
            }
            guest =
                client.connection().failure() && guest != guests_.begin() ? see_off(guest) : std::next(guest);
        }
    }

    void watch_rounds() {
        const std::set<std::size_t>& occupied = sim_.server().rooms().occupied();
        std::erase_if(rounds_, [&](const auto& entry) { return !occupied.contains(entry.first); });
        for (const std::size_t index : occupied) {
            const Arena& arena = sim_.arena(index);
            auto& [number, deadline] = rounds_[index];
            if (number != arena.round_number()) {
                number = arena.round_number();
                const Ticks limit = arena.setup().time_limit();
                const Ticks most_stoppage = arena.setup().rules.stop_clock ? limit : Ticks{};
                deadline =
                    sim_.now() + limit + most_stoppage + max_overtime + MatchFlow::podium_time + patience;
            }
            if (arena.is_in_lobby()) {
                deadline = std::min(deadline, sim_.now() + MatchFlow::straggler_time + patience);
            }
            if (sim_.server().rooms()[index].flow.is_paused() ||
                (arena.is_in_lobby() && arena.readiness().people == 0)) {
                deadline += 1s;
            }
            expect(sim_.now() < deadline || sim_.now() >= deadline + 1s, "a round is stuck");
        }
    }

    void keep(const ReplayFileChunk& chunk) {
        append(replays_[chunk.name], chunk.bytes);
        if (chunk.is_last) {
            const auto replay = read_replay(replays_.extract(chunk.name).mapped());
            expect(replay && !verify(**replay).differs_at, "a replay does not verify");
            ++report_.counts["replays verified"];
        }
    }

    void expect(bool condition, const char* otherwise) {
        if (!condition && report_.faults.size() < 100) {
            report_.faults.push_back(fmt::format("at {} s: {}", sim_.now() / 1s, otherwise));
        }
    }

    std::array<ServerConfig, 2> configs_ = make_configs();
    Random random_;
    SimHarness sim_;
    SoakReport& report_;
    std::list<Guest> guests_;
    /// By arena: its round, and when that must be over.
    std::map<std::size_t, std::pair<RoundNumber, Time>> rounds_;
    std::map<std::string, Bytes> replays_;
};

} // namespace

SoakReport soak(Time length, std::uint64_t seed) {
    SoakReport report;
    Story story{seed, report};
    const std::int64_t seconds = length / 1s / 8;
    while (report.heap_bytes.size() < 8) {
        std::int64_t sum = 0;
        for (std::int64_t second = 0; second < seconds; ++second) {
            story.play_a_second();
            sum += heap_use().bytes;
        }
        report.heap_bytes.push_back(sum / seconds);
    }
    return report;
}

} // namespace marble::test
