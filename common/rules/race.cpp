// The race: reach the exit, the sooner the better, and take gems on the way.
#include "common/level/start_places.h"
#include "common/rules/modes.h"
#include "common/rules/spawning.h"

#include <algorithm>

namespace marble {
namespace {

constexpr std::int32_t gem_points = 10;
constexpr std::int32_t exit_points = 100;
constexpr std::int32_t points_per_second_left = 25;

/// People who are home do not wait longer than this for bots.
constexpr Ticks wait_for_bots = std::chrono::seconds{5};

void judge(Round& round, const Setup& setup, const Events& events) {
    for (const Event& event : events) {
        Player& player = round.players[event.marble];
        if (event.kind == EventKind::Gem) {
            player.score += gem_points;
        } else if (event.kind == EventKind::Checkpoint) {
            player.home =
                resting_place(setup.map(), setup.tuning, tile_under(event.position)).value_or(player.home);
        } else if (event.kind == EventKind::Finish) {
            const std::int32_t whole_seconds_left = time_left(round, setup) / Ticks{std::chrono::seconds{1}};
            player.score += exit_points + points_per_second_left * whole_seconds_left;
            player.finish_time = round.phase_age;
        }
    }
}

void play(Round& round, const Setup& setup, std::span<const Input> inputs, Workspace& work) {
    step(round.world, setup.map(), setup.tuning, inputs, work);
    judge(round, setup, work.events);
    bring_back_fallen(round);
}

bool is_decided(const Round& round) {
    bool bots_racing = false;
    std::optional<Ticks> last_person_home;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        const Player& player = round.players[slot];
        if (!round.in_use(slot)) {
            continue;
        }
        if (player.bot) {
            bots_racing = bots_racing || !player.finish_time;
        } else if (player.finish_time) {
            last_person_home = std::max(last_person_home, player.finish_time);
        } else {
            return false;
        }
    }
    return !bots_racing || (last_person_home && round.phase_age - *last_person_home >= wait_for_bots);
}

} // namespace

Mode race_mode() {
    return {"race", play, is_decided};
}

} // namespace marble
