// Chooses a replay to watch.
#include "client/screens/activities.h"
#include "client/screens/pages.h"
#include "common/text/names.h"
#include "common/text/printable.h"

namespace marble::client {
namespace {

constexpr std::size_t most_listed = 200;

PageOption watch(std::string label, std::string detail, const std::filesystem::path& file) {
    return {std::move(label), std::move(detail), [file](Desk& desk) {
                if (const auto activity = replay_activity(file)) {
                    desk.begin(*activity, replays_page);
                } else {
                    desk.warn(activity.error().message);
                    desk.open(replays_page(desk));
                }
            }};
}

} // namespace

std::shared_ptr<Page> replays_page(Desk& desk) {
    const auto replay_store = Desk::replay_store();
    if (!replay_store) {
        return question_page("Replays", replay_store.error().message, {{"Back", "", {}}});
    }
    std::vector<PageOption> options;
    for (const std::filesystem::path& file : replay_store->saved()) {
        if (options.size() < most_listed) {
            options.push_back(watch(sanitize_text(file.stem().string(), max_level_name), "", file));
        }
    }
    for (const auto& entry : desk.levels() ? *desk.levels() : server::Rotation{}) {
        const Level& level = *entry->setup.level;
        if (std::error_code unused; entry->setup.mode->has_finish &&
                                    std::filesystem::exists(replay_store->best_file(level), unused)) {
            options.push_back(watch(level.name, "your best time trial", replay_store->best_file(level)));
        }
    }
    options.push_back({"Back", "", {}});
    return question_page("Replays",
                         "F6 in a game saves the round that has just ended. They are kept in " +
                             printable(replay_store->folder().string()),
                         std::move(options));
}

} // namespace marble::client
