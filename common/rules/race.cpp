// The race: reach the exit, the sooner the better, and take gems on the way.
#include "common/rules/modes.h"
#include "common/rules/spawning.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

constexpr std::int32_t gem_points = 10;
constexpr std::int32_t exit_points = 100;
constexpr std::int32_t points_per_second_left = 25;

/// What the others get once the first marble is home.
constexpr Ticks grace_time = std::chrono::seconds{15};
/// People who are home do not wait longer than this for bots.
constexpr Ticks wait_for_bots = std::chrono::seconds{5};

void admit(Round& round, const Setup& setup, Slot slot) {
    spawn_among(round, setup.layout->start_places, slot);
}

bool has_people(const Round& round) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.in_use(slot) && !round.players[slot].bot) {
            return true;
        }
    }
    return false;
}

void finish(Round& round, const Setup& setup, Player& player) {
    const Ticks left = setup.time_limit() - round.played();
    player.score += exit_points + points_per_second_left * (left / Ticks{std::chrono::seconds{1}});
    player.finish_time = round.played();
    const bool starts_grace_time = !setup.rules.wait_for_people || !player.bot || !has_people(round);
    if (!round.first_finish && starts_grace_time) {
        round.first_finish = round.played();
    }
}

void judge(Round& round, const Setup& setup, const Events& events) {
    for (const Event& event : events) {
        if (event.kind == EventKind::Gem && setup.rules.finish_order) {
            ++round.players[event.marble].gems;
        } else if (event.kind == EventKind::Gem) {
            round.players[event.marble].score += gem_points;
        } else if (event.kind == EventKind::Finish) {
            finish(round, setup, round.players[event.marble]);
        }
    }
    bring_back_fallen(round);
}

Ticks ends_at(const Round& round, const Setup& setup) {
    bool bots_racing = false;
    bool people_racing = false;
    std::optional<Ticks> last_person_home;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        const Player& player = round.players[slot];
        if (round.in_use(slot) && !player.finish_time) {
            bool& racing = player.bot ? bots_racing : people_racing;
            racing = true;
        } else if (!player.bot) {
            last_person_home = std::max(last_person_home, player.finish_time);
        }
    }
    if (!bots_racing && !people_racing && round.phase >= Phase::Playing) {
        return round.played();
    }
    if (!round.first_finish) {
        return setup.time_limit();
    }
    // A race through gates is long, and spreads the field further.
    const Ticks grace =
        setup.layout->course.gates_to_pass() > 0 ? std::max(grace_time, *round.first_finish / 2) : grace_time;
    const Ticks latest = std::min(setup.time_limit(), *round.first_finish + grace);
    return !people_racing && last_person_home ? std::min(latest, *last_person_home + wait_for_bots) : latest;
}

} // namespace

Mode race_mode() {
    return {.name = "race",
            .title = "Race",
            .aim = "Race to the finish, and take gems on the way",
            .scoring = "A gem gives 10. The exit gives 100, and 25 for each second left.",
            .has_finish = true,
            .admit = admit,
            .judge = judge,
            .ends_at = ends_at};
}

} // namespace marble::inline rules
