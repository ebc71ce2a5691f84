// CI builds this with g++ and clang, optimised and not. A change of the hash is a change of the rules, and
// needs a new `rules_version`.
#include "common/base/random.h"
#include "common/rules/advance.h"
#include "common/rules/checksum.h"
#include "common/rules/modes.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

#include <map>

namespace marble::test {
namespace {

constexpr const char* busy_level = R"(
####################
#S_o__====>>====o__#
#_S_W_====>>==*==_.#
#__#__==o=##==vv=__#
#o__#_====##==vv=C_]
[~~__..__B+__H___2o]
[~~o1..__^^%%#__====
#C___H_P_^^%%_#_===#
#__<<<_o__*_Go__==E#
##########.#########
---
seconds = 40
[[line]]
points = [[200, 40], [260, 70], [300, 64]]
bounce = 0
[[line]]
points = [[400, 170], [470, 200], [410, 230]]
bounce = 1
[[line]]
points = [[60, 280], [180, 235]]
)";

/// Adds random steering, with players coming and going.
void stir(TickRecord& record, const Round& round, Random& random) {
    record.arrivals.clear();
    record.departures.clear();
    for (Slot slot = 0; slot < record.inputs.size(); ++slot) {
        if (random.percent(3)) {
            const int x = random.between(-100, 127);
            record.inputs[slot] = steering(x, random.between(-120, 127));
            record.inputs[slot].button = random.percent(10);
        }
        if (!round.in_use(slot)) {
            record.arrivals.push_back({slot, slot % 3 == 0});
        } else if (round.players[slot].finish_time || random.between(0, 4000) == 0) {
            record.departures.push_back(slot);
        }
    }
}

/// Plays each mode, and returns a hash of every tick.
std::uint64_t play_busy_matches(const Rules& rules, std::map<EventKind, int>& seen,
                                std::string_view level = busy_level) {
    constexpr std::size_t players = 32;
    std::uint64_t hash = 0;
    for (const Mode& mode : all_modes()) {
        const marble::Setup setup{level_from(level), mode, {}, players, rules};
        Round round{setup, Tick{0xffff'f800}};
        TickRecord record{players};
        Workspace work{setup.marbles()};
        Random random{2026};
        while (round.phase != Phase::Results) {
            stir(record, round, random);
            advance(round, setup, record, work);
            hash = scramble(hash ^ checksum(round));
            for (const Event& event : work.events) {
                ++seen[event.kind];
            }
        }
    }
    return hash;
}

TEST(Determinism, ABusyMatchOfEachModeHasTheStoredHash) {
    std::map<EventKind, int> seen;
    const std::uint64_t hash = play_busy_matches({}, seen);
    EXPECT_GT(seen[EventKind::MarbleBump], 5000);
    EXPECT_EQ(seen.size(), 12) << "some kind of event never happened";
    EXPECT_EQ(std::pair(rules_version, hash),
              std::pair(std::uint16_t{2}, std::uint64_t{17083768730568290482U}));
}

TEST(Determinism, ABusyMatchOfEachModeWithRuleOptionsHasTheStoredHash) {
    Rules rules = default_rules;
    std::map<EventKind, int> seen;
    const std::uint64_t alone = play_busy_matches(rules, seen);
    rules.teams = true;
    rules.power_ups = false;
    const std::uint64_t in_teams = play_busy_matches(rules, seen);
    EXPECT_GT(seen[EventKind::Kick], 0);
    EXPECT_GT(seen[EventKind::Puff], 0);
    EXPECT_EQ(std::tuple(rules_version, alone, in_teams),
              std::tuple(std::uint16_t{2}, std::uint64_t{7448482988274332328U},
                         std::uint64_t{4016352781791287295U}));
}

TEST(Determinism, ABusyMatchOfEachModeAmongEveryObjectHasTheStoredHash) {
    std::map<EventKind, int> seen;
    const std::uint64_t hash = play_busy_matches(default_rules, seen, every_object_level());
    for (const EventKind kind : {EventKind::Jump, EventKind::Land, EventKind::Teleport, EventKind::Switch,
                                 EventKind::Crush, EventKind::Gate, EventKind::Lap, EventKind::Finish}) {
        EXPECT_GT(seen[kind], 0) << static_cast<int>(kind);
    }
    EXPECT_EQ(std::pair(rules_version, hash),
              std::pair(std::uint16_t{2}, std::uint64_t{8134060958675210107U}));
}

/// Makes a map that is mostly floor, with a little of everything.
Map roomy_map(Random& random) {
    constexpr int side = 24;
    std::vector<std::string> rows = room(side, side, '_');
    for (std::string& row : rows) {
        for (char& tile : row) {
            constexpr std::string_view rare = "####**ooCE.=====~>^W";
            if (random.percent(15)) {
                tile = rare[random.next() % rare.size()];
            }
        }
    }
    std::vector<Line> lines;
    while (lines.size() < 8) {
        const Point from{random.between(100, 650), random.between(100, 650)};
        const Point to{from.x + random.between(1, 90), from.y + random.between(-90, 90)};
        lines.emplace_back(from, to, Ratio{random.between(0, 3) * fixed_scale / 2});
    }
    return map_from(rows, lines);
}

// Here most marbles are far from anything, so this is what holds the short cuts of the step to the same bits.
TEST(Determinism, RoomyWorldsWithEveryTuningHaveTheStoredHash) {
    constexpr std::size_t marbles = 24;
    Random random{7};
    std::uint64_t hash = 0;
    const auto add = [&](auto... numbers) {
        ((hash = scramble(hash + static_cast<std::uint64_t>(numbers))), ...);
    };
    Workspace work{marbles};
    for (int trial = 0; trial < 60; ++trial) {
        Tuning tuning;
        for (const TuningParam& param : tuning_params) {
            if (!random.percent(50)) {
                param.in(tuning) = random.between(param.low.units, param.high.units);
            }
        }
        const Map map = roomy_map(random);
        const auto anywhere = [&](Fixed low, Fixed high) {
            return Vec{{random.between(low.units, high.units)}, {random.between(low.units, high.units)}};
        };
        World world{map, marbles};
        std::vector<Input> inputs(marbles);
        for (int tick = 0; tick < 300; ++tick) {
            const std::size_t slot = random.next() % marbles;
            const Vec stick = anywhere({-127}, {127});
            inputs[slot] = steering(stick.x.units, stick.y.units);
            if (world.marbles[slot].state != MarbleState::Rolling) {
                world.marbles[slot] = {anywhere(-20_px, 790_px), anywhere(-24_px, 24_px),
                                       MarbleState::Rolling, static_cast<std::uint8_t>(random.between(4, 60)),
                                       random.percent(30)};
                world.loose_gems[slot] = anywhere({}, 768_px);
            }
            step(world, map, tuning, inputs, work);
            for (const Marble& marble : world.marbles) {
                add(marble.position.x.units, marble.position.y.units, marble.velocity.x.units,
                    marble.velocity.y.units, marble.state, marble.ghost);
            }
            for (const Event& event : work.events) { // In any order.
                hash += scramble(static_cast<std::uint64_t>(squared(event.position) + event.speed.units +
                                                            event.marble + static_cast<int>(event.kind)));
            }
            add(work.bumps.pusher(static_cast<Slot>(slot)).value_or(marbles));
        }
    }
    EXPECT_EQ(std::pair(rules_version, hash),
              std::pair(std::uint16_t{2}, std::uint64_t{5240454091121708896U}));
}

} // namespace
} // namespace marble::test
