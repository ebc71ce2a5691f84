#include "common/bots/solve.h"

#include "common/bots/bot_match.h"
#include "common/rules/modes.h"

namespace marble::inline bots {

std::optional<Ticks> solve(const Level& level, const std::function<bool()>& is_cancelled) {
    auto untimed = std::make_shared<Level>(level);
    untimed->time_limit = max_time_limit;
    const Setup setup{untimed, *find_mode("race"), Tuning{}, 1};
    // The quick bot gives the better time, and the careful one may get through where that one does not.
    for (const Skill skill : {Skill::Hard, Skill::Normal}) {
        BotMatch match{setup, std::array{skill}, 1};
        const NavData& nav_data = match.survey();
        const auto way = nav_data.flow_fields.front().from(setup.layout->start_places.front(),
                                                           nav_data.nav_grid, {setup.map(), setup.tuning});
        if (!way) {
            break;
        }
        // Enough for crawling the whole way, or for falling a good many times.
        const auto allowed =
            std::chrono::minutes{1} + std::chrono::duration<std::int64_t, std::centi>{way->cost} * 4;
        while (match.round().phase != Phase::Results && match.round().played() < allowed) {
            if (is_cancelled()) {
                return std::nullopt;
            }
            match.tick();
        }
        if (const auto time = match.round().players[0].finish_time) {
            return time;
        }
    }
    return std::nullopt;
}

} // namespace marble::inline bots
