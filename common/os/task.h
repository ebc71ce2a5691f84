// Long work that must not hold up a frame. It is cut into slices, between which it can be cancelled.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace marble::inline os {

/// Says whether a program that ends waits for the work, as it must for giving something back.
enum class AtExit { Abandon, Finish };

/// Calls `slice` again and again, until it returns false. That is on a thread of its own, or in a browser
/// between frames.
void run_in_background(std::function<bool()> slice, AtExit at_exit = AtExit::Abandon);

/// Waits for all work that was started with `AtExit::Finish`.
void finish_background_work();

template <typename T>
class BackgroundTask {
public:
    /// Starts the work in place of any that is running. `slice` does a part of it, and returns the result
    /// once there is one. It must own all that it uses.
    void start(std::function<std::optional<T>()> slice) {
        state_ = std::make_shared<State>();
        run_in_background([slice = std::move(slice), weak = std::weak_ptr{state_}] {
            std::optional<T> result = weak.expired() ? std::nullopt : slice();
            const std::shared_ptr<State> state = weak.lock();
            if (state && result) {
                state->result = std::move(result);
                state->is_done = true;
            }
            return state && !state->is_done;
        });
    }

    bool is_pending() const { return state_ != nullptr; }

    /// Returns the result once, when it is there.
    std::optional<T> take() {
        if (!state_ || !state_->is_done) {
            return std::nullopt;
        }
        const std::shared_ptr<State> state = std::exchange(state_, nullptr);
        return std::move(state->result);
    }

private:
    struct State {
        std::optional<T> result;
        std::atomic<bool> is_done = false;
    };

    /// Letting go of the state cancels the work, without waiting for the slice that is running.
    std::shared_ptr<State> state_;
};

} // namespace marble::inline os
