#include "common/os/task.h"

#include <gtest/gtest.h>

#include <future>
#include <thread>

namespace marble::test {
namespace {

TEST(BackgroundTask, GivesItsResultOnceAfterTheLastSlice) {
    BackgroundTask<int> task;
    task.start([slices = 0]() mutable { return ++slices == 1000 ? std::optional{slices} : std::nullopt; });
    std::optional<int> result;
    for (; !result; result = task.take()) {
        std::this_thread::yield();
    }
    EXPECT_EQ(result, 1000);
    EXPECT_EQ(task.take(), std::nullopt);
    EXPECT_FALSE(task.is_pending());
}

TEST(BackgroundTask, ThatIsDroppedStopsAndLetsGoOfWhatItHeld) {
    auto held = std::make_shared<std::promise<void>>();
    const std::future<void> released = held->get_future();
    BackgroundTask<int>{}.start([held = std::move(held)] { return std::nullopt; });
    EXPECT_EQ(released.wait_for(std::chrono::seconds{20}), std::future_status::ready);
}

TEST(BackgroundWork, IsWaitedForAtTheEndOnlyIfItMustFinish) {
    std::promise<void> end_of_test;
    run_in_background([end = end_of_test.get_future().share()] {
        end.wait();
        return false;
    });
    int slices = 0;
    run_in_background([&] { return ++slices < 100'000; }, AtExit::Finish);
    finish_background_work();
    EXPECT_EQ(slices, 100'000);
}

} // namespace
} // namespace marble::test
