#include "common/bots/solve.h"

#include "common/rules/modes.h"

#include <array>
#include <memory>

namespace marble::inline bots {

namespace {

Setup untimed_race(const Level& level) {
    auto untimed = std::make_shared<Level>(level);
    untimed->time_limit = max_time_limit;
    return {untimed, *find_mode("race"), Tuning{}, 1};
}

} // namespace

Solver::Solver(const Level& level) : match_(untimed_race(level), std::array{Skill::Hard}, 1) {
    const Setup& setup = match_.setup();
    const NavData& nav_data = match_.survey();
    if (const auto way = nav_data.flow_fields.front().from(setup.layout->start_places.front(),
                                                           nav_data.nav_grid, {setup.map(), setup.tuning})) {
        // That is enough for crawling the whole way, or for falling a good many times.
        allowed_ = std::chrono::minutes{1} + Ticks{way->cost} * 4;
    }
}

bool Solver::step() {
    if (match_.round().phase != Phase::Results && match_.round().played() < allowed_) {
        match_.tick();
        return true;
    }
    if (time() || allowed_ == Ticks{} || match_.skill(0) != Skill::Hard) {
        return false;
    }
    // The careful bot may get through where the quick one does not.
    match_ = BotMatch{match_.setup(), std::array{Skill::Normal}, 1};
    return true;
}

std::optional<Ticks> solve(const Level& level) {
    Solver solver{level};
    while (solver.step()) {
    }
    return solver.time();
}

} // namespace marble::inline bots
