// Chooses a race for a time trial.
#include "client/screens/activities.h"
#include "client/screens/pages.h"
#include "common/net/format_result.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

std::string best_on(const Level& level) {
    const auto replay_store = Desk::replay_store();
    const auto best = replay_store ? replay_store->best_run(level) : replay_store.error();
    if (!best || !*best) {
        return "";
    }
    const Ticks time = *(*best)->time;
    const auto medal = level.medals ? medal_for(time, *level.medals) : std::nullopt;
    return medal ? fmt::format("{}  \u00b7  {}", medal_names[*medal], format_seconds(time))
                 : format_seconds(time);
}

} // namespace

std::shared_ptr<Page> trials_page(Desk& desk) {
    std::vector<PageOption> options;
    for (const auto& entry : desk.levels() ? *desk.levels() : server::Rotation{}) {
        if (const std::shared_ptr<const Level>& level = entry->setup.level; entry->setup.mode->has_finish) {
            options.push_back({level->name, best_on(*level),
                               [level](Desk& at) { at.begin(trial_activity(level, at), trials_page); }});
        }
    }
    options.push_back({"Back", "", {}});
    return question_page("Time trial", "Alone against the clock, and the ghost of your best run.",
                         std::move(options));
}

} // namespace marble::client
