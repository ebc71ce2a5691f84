// Finds the medal times of a level that names none, from a bot's run. On a large map that takes a while, so
// it has a thread.
#pragma once

#include "common/level/level.h"

#include <atomic>
#include <future>
#include <memory>

namespace marble::client {

class MedalSearch {
public:
    explicit MedalSearch(const std::shared_ptr<const Level>& level);
    MedalSearch(const MedalSearch&) = delete;
    MedalSearch& operator=(const MedalSearch&) = delete;
    /// Cancels the search, and does not wait for its thread.
    ~MedalSearch() { *cancelled_ = true; }

    /// Returns nothing until the bot is home, and if it finds no way.
    std::optional<Medals> medals() const;

private:
    std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>(false);
    std::shared_future<std::optional<Medals>> found_;
};

} // namespace marble::client
