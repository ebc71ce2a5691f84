// Background work in a browser, which gives a page on plain http no threads. The slices run between frames.
#include "common/os/task.h"

#include <emscripten/emscripten.h>

#include <chrono>

namespace marble::inline os {
namespace {

constexpr std::chrono::milliseconds turn_length{4};

/// Runs slices for a moment, and then gives the browser its turn. It owns `work`.
void take_turn(void* work) {
    std::unique_ptr<std::function<bool()>> slice{static_cast<std::function<bool()>*>(work)};
    const auto end = std::chrono::steady_clock::now() + turn_length;
    while ((*slice)()) {
        if (std::chrono::steady_clock::now() >= end) {
            emscripten_async_call(take_turn, slice.release(), 0);
            return;
        }
    }
}

} // namespace

void run_in_background(std::function<bool()> slice, AtExit /*at_exit*/) {
    emscripten_async_call(take_turn, new std::function<bool()>{std::move(slice)}, 0);
}

} // namespace marble::inline os
