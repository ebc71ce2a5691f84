// Chooses a race for a time trial.
#include "client/screens/activities.h"
#include "client/screens/pages.h"
#include "common/net/feats.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble {
namespace {

std::string best_on(const Level& level) {
    const auto shelf = Desk::shelf();
    const auto best = shelf ? shelf->best_run(level) : shelf.error();
    if (!best || !*best) {
        return "";
    }
    const Ticks time = *(*best)->time;
    const auto medal = level.medals ? medal_for(time, *level.medals) : std::nullopt;
    return medal ? fmt::format("{}  \u00b7  {}", medal_names[*medal], exact_seconds(time))
                 : exact_seconds(time);
}

} // namespace

std::shared_ptr<Page> trials_page(Desk& desk) {
    std::vector<PageOption> options;
    for (const auto& fixture : desk.levels() ? *desk.levels() : Rotation{}) {
        if (const std::shared_ptr<const Level>& level = fixture->setup.level;
            fixture->setup.mode->has_finish) {
            options.push_back({level->name, best_on(*level),
                               [level](Desk& at) { at.begin(trial_activity(level, at), trials_page); }});
        }
    }
    options.push_back({"Back", "", {}});
    return question_page("Time trial", "Alone against the clock, and the ghost of your best run.",
                         std::move(options));
}

} // namespace marble
