#include "client/screens/medal_search.h"

#include "common/bots/solve.h"
#include "common/lint/lint.h"

#include <thread>

namespace marble::client {

MedalSearch::MedalSearch(const std::shared_ptr<const Level>& level) {
    std::packaged_task<std::optional<Medals>()> task{[level, cancelled = cancelled_] {
        const auto time = level->medals ? std::nullopt : solve(*level, [&] { return cancelled->load(); });
        return time ? suggest_medals(*time) : level->medals;
    }};
    found_ = task.get_future().share();
    std::thread{std::move(task)}.detach();
}

std::optional<Medals> MedalSearch::medals() const {
    return found_.wait_for(std::chrono::seconds{0}) == std::future_status::ready ? found_.get()
                                                                                 : std::nullopt;
}

} // namespace marble::client
