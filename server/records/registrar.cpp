#include "server/records/registrar.h"

#include "common/text/printable.h"
#include "server/records/schema.h"

namespace marble {
namespace {

constexpr std::chrono::milliseconds retry_interval{500};
/// About once a minute.
constexpr std::uint64_t failures_per_complaint = 100;

} // namespace

Result<std::unique_ptr<Registrar>> Registrar::open(const std::filesystem::path& file, Log log) {
    if (const auto error = prepare_records(file)) {
        return *error;
    }
    auto writer = RecordBook::open(file);
    auto reader = writer ? RecordBook::open(file) : writer.error();
    if (!reader) {
        return Error{printable(file.string()) + ": cannot open the records: " + reader.error().message};
    }
    return std::make_unique<Registrar>(std::move(*writer), std::move(*reader), std::move(log));
}

Registrar::Registrar(RecordBook writer, RecordBook reader, Log log)
    : writer_(std::move(writer)), reader_(std::move(reader)), log_(std::move(log)),
      thread_([this] { work(); }) {}

Registrar::~Registrar() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Registrar::write(Write write) {
    const std::scoped_lock lock{mutex_};
    if (waiting_.size() < max_waiting) {
        waiting_.push_back(std::move(write));
        changed_.notify_all();
    } else if (health_.dropped++ % failures_per_complaint == 0) {
        log_({"records are being lost: too many are waiting", {}, Severity::Error});
    }
}

bool Registrar::flush(Time limit) {
    std::unique_lock lock{mutex_};
    return changed_.wait_for(lock, limit, [this] { return waiting_.empty(); });
}

Result<Leaderboard> Registrar::leaderboard(const Course& course) {
    const std::scoped_lock lock{reader_mutex_};
    return reader_.leaderboard(course);
}

Result<std::vector<Sanction>> Registrar::sanctions() {
    const std::scoped_lock lock{reader_mutex_};
    return reader_.sanctions();
}

Registrar::Health Registrar::health() const {
    const std::scoped_lock lock{mutex_};
    Health health = health_;
    health.waiting = waiting_.size();
    return health;
}

void Registrar::work() {
    std::unique_lock lock{mutex_};
    for (std::uint64_t failures = 0;;) {
        changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
        if (closing_) {
            return;
        }
        // A deque's elements stay where they are while others are added.
        const Write& write = waiting_.front();
        lock.unlock();
        const std::optional<Error> error = write(writer_);
        const bool given_up = error && writer_.is_hopeless();
        if (given_up) {
            log_({"a record was lost: the database does not take it",
                  {{"cause", error->message}},
                  Severity::Error});
        } else if (error && failures++ % failures_per_complaint == 0) {
            log_({"cannot write the records; play goes on, and it will be tried again",
                  {{"cause", error->message}},
                  Severity::Warning});
        } else if (!error && std::exchange(failures, 0) > 0) {
            log_({"the records can be written again"});
        }
        lock.lock();
        if (error && !given_up) {
            ++health_.failures;
            changed_.wait_for(lock, retry_interval, [this] { return closing_; });
        } else {
            ++(given_up ? health_.dropped : health_.saved);
            waiting_.pop_front();
            changed_.notify_all();
        }
    }
}

} // namespace marble
