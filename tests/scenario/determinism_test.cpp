// CI builds this with g++ and clang, optimised and not. A change of the hash is a change of the rules, and
// needs a new `rules_version`.
#include "common/base/random.h"
#include "common/rules/advance.h"
#include "common/rules/checksum.h"
#include "common/rules/modes.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

#include <map>

namespace marble {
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

/// Random steering, with players coming and going.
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

TEST(Determinism, ABusyMatchOfEachModeHasTheStoredHash) {
    constexpr std::size_t players = 32;
    std::uint64_t hash = 0;
    std::map<EventKind, int> seen;
    for (const Mode& mode : all_modes()) {
        const marble::Setup setup{level_from(busy_level), mode, {}, players};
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
    EXPECT_GT(seen[EventKind::MarbleBump], 5000);
    EXPECT_EQ(seen.size(), 12) << "some kind of event never happened";
    EXPECT_EQ(std::pair(rules_version, hash),
              std::pair(std::uint16_t{2}, std::uint64_t{17083768730568290482U}));
}

} // namespace
} // namespace marble
