#include "common/bots/solve.h"

#include "common/bots/bot.h"
#include "common/rules/advance.h"
#include "common/rules/modes.h"

#include <algorithm>

namespace marble {

std::optional<Ticks> solve(const Level& level) {
    auto untimed = std::make_shared<Level>(level);
    untimed->time_limit = max_time_limit;
    const Setup setup{untimed, *find_mode("race"), Tuning{}, 1};
    const Route route{setup.map(), setup.tuning};
    const auto entry = route.entry(setup.map(), setup.tuning, setup.start_places.front());
    if (!entry) {
        return std::nullopt;
    }
    // Enough for crawling the whole way, or for falling a good many times.
    const auto allowed =
        std::chrono::minutes{1} + std::chrono::duration<std::int64_t, std::centi>{route.cost(*entry)} * 4;

    Round round{setup, {}};
    Workspace work{1};
    TickRecord record{1};
    Bot bot{1};
    record.arrivals.push_back({0, true});
    while (round.phase != Phase::Results && round.phase_age < allowed) {
        advance(round, setup, record, work);
        record.arrivals.clear();
        record.inputs[0] = bot.steer(round, setup, route, 0);
    }
    return round.players[0].finish_time;
}

} // namespace marble
