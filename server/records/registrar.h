// Writes the records on a thread of its own, in order, and keeps trying while the database is locked or full.
#pragma once

#include "server/core/log_line.h"
#include "server/records/record_book.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace marble {

class Registrar {
public:
    /// Beyond this many, further writes are dropped, and logged.
    static constexpr std::size_t max_waiting = 10'000;

    /// It is called again and again until it gives no error. What it does after its write is done when that
    /// is saved.
    using Write = std::function<std::optional<Error>(RecordBook& book)>;
    using Log = std::function<void(const LogLine&)>;

    struct Health {
        std::size_t waiting = 0;
        std::uint64_t saved = 0;
        std::uint64_t failures = 0;
        std::uint64_t dropped = 0;
    };

    static Result<std::unique_ptr<Registrar>> open(const std::filesystem::path& file, Log log);

    Registrar(RecordBook writer, RecordBook reader, Log log);
    /// What has not been written by now is lost: see `flush`.
    ~Registrar();

    /// Never waits for the disk.
    void write(Write write);
    /// False if something still waits after `limit`.
    bool flush(Time limit);

    // These wait for the disk, but not for a write or a lock.
    Result<Leaderboard> leaderboard(const Course& course);
    Result<std::vector<Sanction>> sanctions();

    Health health() const;

private:
    void work();

    RecordBook writer_;
    std::mutex reader_mutex_;
    RecordBook reader_;
    Log log_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    /// The first stays here while it is being written.
    std::deque<Write> waiting_;
    Health health_;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace marble
