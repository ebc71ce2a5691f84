#include "server/records/write_queue.h"

#include <utility>

namespace marble::server {
namespace {

constexpr std::chrono::milliseconds retry_interval{500};
constexpr std::chrono::seconds idle_interval{2};
/// About once a minute.
constexpr std::uint64_t failures_per_complaint = 100;

} // namespace

WriteQueue::WriteQueue(std::string what, Log log, std::function<void()> on_idle)
    : what_(std::move(what)), log_(std::move(log)), on_idle_(std::move(on_idle)),
      thread_([this] { work(); }) {}

WriteQueue::~WriteQueue() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void WriteQueue::add(Write write) {
    const std::scoped_lock lock{mutex_};
    if (waiting_.size() < max_waiting) {
        waiting_.push_back(std::move(write));
        changed_.notify_all();
        return;
    }
    ++health_.dropped;
    if (health_.dropped % failures_per_complaint == 1) {
        log_({"some of " + what_ + " are being lost: too many writes are waiting", {}, Severity::Error});
    }
}

bool WriteQueue::flush(Time limit) {
    std::unique_lock lock{mutex_};
    return changed_.wait_for(lock, limit, [this] { return waiting_.empty(); });
}

WriteQueue::Health WriteQueue::health() const {
    const std::scoped_lock lock{mutex_};
    Health health = health_;
    health.waiting = waiting_.size();
    return health;
}

void WriteQueue::work() {
    std::unique_lock lock{mutex_};
    for (std::uint64_t failures = 0;;) {
        while (!changed_.wait_for(lock, idle_interval, [this] { return closing_ || !waiting_.empty(); })) {
            lock.unlock();
            on_idle_();
            lock.lock();
        }
        if (closing_) {
            return;
        }
        // A deque's elements stay where they are while others are added.
        const Write& write = waiting_.front();
        lock.unlock();
        const std::optional<Failure> failure = write();
        if (failure && failure->hopeless) {
            log_({"a write to " + what_ + " was lost", {{"cause", failure->cause}}, Severity::Error});
        } else if (failure && failures % failures_per_complaint == 0) {
            log_({"cannot write " + what_ + "; play goes on, and it will be tried again",
                  {{"cause", failure->cause}},
                  Severity::Warning});
        } else if (!failure && failures > 0) {
            failures = 0;
            log_({what_ + " can be written again"});
        }
        lock.lock();
        if (failure && !failure->hopeless) {
            ++failures;
            ++health_.failures;
            changed_.wait_for(lock, retry_interval, [this] { return closing_; });
        } else {
            ++(failure ? health_.dropped : health_.saved);
            waiting_.pop_front();
            changed_.notify_all();
        }
    }
}

} // namespace marble::server
