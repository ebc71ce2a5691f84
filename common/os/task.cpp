#include "common/os/task.h"

#include <thread>

namespace marble::inline os {

namespace {

std::atomic<int>& unfinished_work() {
    static std::atomic<int> count = 0;
    return count;
}

} // namespace

void run_in_background(std::function<bool()> slice, AtExit at_exit) {
    const int weight = at_exit == AtExit::Finish ? 1 : 0;
    unfinished_work() += weight;
    std::thread{[slice = std::move(slice), weight] {
        while (slice()) {
        }
        unfinished_work() -= weight;
        unfinished_work().notify_all();
    }}.detach();
}

void finish_background_work() {
    for (int count = unfinished_work(); count > 0; count = unfinished_work()) {
        unfinished_work().wait(count);
    }
}

} // namespace marble::inline os
