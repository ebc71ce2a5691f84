#include "common/bots/solve.h"

#include "common/rules/modes.h"

#include <array>
#include <memory>

namespace marble::inline bots {

namespace {

/// Among objects, luck with their timing counts for much, and a slower bot may fall in with it better.
constexpr int hard_runs_among_objects = 12;
constexpr int normal_runs_among_objects = 12;

Setup untimed_race(const Level& level) {
    auto untimed = std::make_shared<Level>(level);
    untimed->time_limit = max_time_limit;
    return {untimed, *find_mode("race"), Tuning{}, 1};
}

} // namespace

Solver::Solver(const Level& level) : match_(untimed_race(level), std::array{Skill::Hard}, 1) {
    const Setup& setup = match_.setup();
    const NavData& nav_data = match_.survey();
    const std::span<const Segment> gates = level.map.objects().gates();
    Vec from = setup.layout->start_places.front();
    std::int64_t cost = 0;
    for (std::size_t leg = 0; leg < nav_data.flow_fields.size(); ++leg) {
        const auto way = nav_data.flow_fields[leg].from(from, nav_data.nav_grid, {setup.map(), setup.tuning});
        if (!way && leg == 0) {
            return;
        }
        cost += way ? way->cost : 0;
        from = gates.empty() ? from : gates[leg].at(gates[leg].length() / 2);
    }
    // That is enough for crawling the whole way, or for falling a good many times.
    allowed_ = std::chrono::minutes{1} +
               Ticks{std::min<std::int64_t>(cost * level.laps * 4, Ticks{max_time_limit}.count())};
}

bool Solver::step() {
    const Round& round = match_.round();
    if (round.phase != Phase::Results && round.played() < best_.value_or(allowed_)) {
        match_.tick();
        return true;
    }
    if (const std::optional<Ticks> time = round.players[0].finish_time) {
        best_ = time;
    }
    const bool has_objects = match_.setup().map().has_objects();
    const int hard_runs = has_objects ? hard_runs_among_objects : 1;
    // A careful bot may also get through where a quick one does not.
    const int normal_runs = has_objects && best_ ? normal_runs_among_objects : static_cast<int>(!best_);
    if (allowed_ == Ticks{} || runs_ >= hard_runs + normal_runs) {
        return false;
    }
    ++runs_;
    const bool is_hard = runs_ <= hard_runs;
    match_ = BotMatch{match_.setup(), std::array{is_hard ? Skill::Hard : Skill::Normal},
                      static_cast<std::uint64_t>(is_hard ? runs_ : runs_ - hard_runs)};
    return true;
}

std::optional<Ticks> solve(const Level& level) {
    Solver solver{level};
    while (solver.step()) {
    }
    return solver.time();
}

} // namespace marble::inline bots
