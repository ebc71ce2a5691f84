// Chooses a replay to watch.
#include "client/screens/activities.h"
#include "client/screens/pages.h"
#include "common/text/names.h"
#include "common/text/printable.h"

namespace marble {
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
    const auto shelf = Desk::shelf();
    if (!shelf) {
        return question_page("Replays", shelf.error().message, {{"Back", "", {}}});
    }
    std::vector<PageOption> options;
    for (const std::filesystem::path& file : shelf->saved()) {
        if (options.size() < most_listed) {
            options.push_back(watch(clean_name(file.stem().string(), max_level_name), "", file));
        }
    }
    for (const auto& fixture : desk.levels() ? *desk.levels() : Rotation{}) {
        const Level& level = *fixture->setup.level;
        if (std::error_code unused;
            fixture->setup.mode->has_finish && std::filesystem::exists(shelf->best_file(level), unused)) {
            options.push_back(watch(level.name, "your best time trial", shelf->best_file(level)));
        }
    }
    options.push_back({"Back", "", {}});
    return question_page("Replays",
                         "F6 in a game saves the round that has just ended. They are kept in " +
                             printable(shelf->folder().string()),
                         std::move(options));
}

} // namespace marble
