// Does writes on a thread of its own, in order, and keeps trying while the disk will not have them.
#pragma once

#include "common/base/result.h"
#include "server/core/log_line.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace marble::server {

class WriteQueue {
public:
    /// Beyond this many, further writes are dropped, and logged.
    static constexpr std::size_t max_waiting = 10'000;

    struct Failure {
        std::string cause;
        /// A hopeless write is not tried again.
        bool hopeless = false;
    };

    /// A write is called again and again until it does not fail. What it does after its write is done when
    /// that is saved.
    using Write = std::function<std::optional<Failure>()>;
    using Log = std::function<void(const LogLine&)>;

    struct Health {
        std::size_t waiting = 0;
        std::uint64_t saved = 0;
        std::uint64_t failures = 0;
        std::uint64_t dropped = 0;
    };

    /// The log calls what is written `what`, such as "the records". `on_idle` is called on the queue's thread
    /// every two seconds while nothing waits.
    WriteQueue(std::string what, Log log, std::function<void()> on_idle = [] {});
    /// What has not been written by now is lost: see `flush`.
    ~WriteQueue();

    /// Queues a write, and never waits for the disk.
    void add(Write write);
    /// Waits until the queue is empty, and returns false if it is not after `limit`.
    bool flush(Time limit);
    Health health() const;

private:
    void work();

    std::string what_;
    Log log_;
    std::function<void()> on_idle_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    /// The first write stays here while it is being written.
    std::deque<Write> waiting_;
    Health health_;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace marble::server
