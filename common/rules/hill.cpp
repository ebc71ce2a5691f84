#include "common/rules/hill.h"

#include "common/rules/modes.h"
#include "common/rules/scoring.h"
#include "common/rules/spawning.h"
#include "common/rules/teams.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

constexpr Ticks resting_time = std::chrono::seconds{10};
constexpr Ticks gliding_time = std::chrono::seconds{3};
constexpr Ticks scoring_interval{50};
constexpr std::int32_t zone_points = 1;
constexpr std::int32_t king_points = 4;

void judge(Round& round, const Setup& setup, const Events& /*events*/) {
    balance_teams(round, setup);
    bring_back_fallen(round);
    const std::optional<Zone> zone = zone_at(round.played(), setup);
    if (!zone || round.played() % scoring_interval != Ticks{}) {
        return;
    }
    const std::optional<Slot> king = king_of(round, *zone);
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (is_in_zone(round.world.marbles[slot], *zone)) {
            award_with_team(round, setup, slot, slot == king ? king_points : zone_points);
        }
    }
}

} // namespace

std::optional<Zone> zone_at(Ticks played, const Setup& setup) {
    const std::vector<Vec>& hills = setup.layout->hills;
    if (!setup.mode->has_zone || hills.empty()) {
        return std::nullopt;
    }
    const auto visit = static_cast<std::size_t>(played / (resting_time + gliding_time));
    const Ticks gliding = played % (resting_time + gliding_time) - resting_time;
    const Vec from = hills[visit % hills.size()];
    const Vec to = hills[(visit + 1) % hills.size()];
    return Zone{from + scaled(to - from, std::max(gliding, Ticks{}).count(), gliding_time.count()), to,
                std::max(-gliding, Ticks{})};
}

bool is_in_zone(const Marble& marble, const Zone& zone) {
    return marble.state == MarbleState::Rolling &&
           squared(marble.position - zone.centre) <= squared(zone_radius);
}

std::optional<Slot> king_of(const Round& round, const Zone& zone) {
    std::optional<Slot> king;
    std::int64_t nearest = squared(zone_radius) + 1;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        const Marble& marble = round.world.marbles[slot];
        if (const std::int64_t distance = squared(marble.position - zone.centre);
            is_in_zone(marble, zone) && distance <= nearest) {
            king = distance < nearest ? std::optional{slot} : std::nullopt;
            nearest = distance;
        }
    }
    return king;
}

Mode hill_mode() {
    return {.name = "hill",
            .title = "Hill",
            .aim = "Hold the middle of the glowing zone",
            .scoring = "The zone gives 2 a second, and 8 to the marble nearest its middle.",
            .has_zone = true,
            .admit = admit_to_side,
            .judge = judge,
            .ends_at = at_limit};
}

} // namespace marble::inline rules
