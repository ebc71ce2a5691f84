#include "common/os/task.h"

#include <thread>

namespace marble::inline os {

namespace {

std::atomic<int>& running_threads() {
    static std::atomic<int> count = 0;
    return count;
}

} // namespace

void run_in_background(std::function<bool()> slice) {
    ++running_threads();
    std::thread{[slice = std::move(slice)]() mutable {
        while (slice()) {
        }
        slice = nullptr;
        --running_threads();
    }}.detach();
}

void wait_for_background_work(std::chrono::milliseconds limit) {
    constexpr std::chrono::milliseconds poll_interval{5};
    for (; running_threads() > 0 && limit > limit.zero(); limit -= poll_interval) {
        std::this_thread::sleep_for(poll_interval);
    }
}

} // namespace marble::inline os
