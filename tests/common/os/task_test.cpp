#include "common/os/task.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

constexpr std::chrono::seconds long_enough{20};

TEST(BackgroundTask, GivesItsResultOnceAfterTheLastSlice) {
    BackgroundTask<int> task;
    task.start([slices = 0]() mutable { return ++slices == 1000 ? std::optional{slices} : std::nullopt; });
    wait_for_background_work(long_enough);
    EXPECT_EQ(task.take(), 1000);
    EXPECT_EQ(task.take(), std::nullopt);
    EXPECT_FALSE(task.is_pending());
}

TEST(BackgroundTask, ThatIsDroppedStopsAndLetsGoOfWhatItHeld) {
    const auto held = std::make_shared<int>();
    BackgroundTask<int>{}.start([held] { return std::nullopt; });
    wait_for_background_work(long_enough);
    EXPECT_EQ(held.use_count(), 1);
}

} // namespace
} // namespace marble::test
