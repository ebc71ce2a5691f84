// The records, for many threads: writes are queued, and reads have a connection of their own.
#pragma once

#include "common/os/files.h"
#include "server/records/record_db.h"
#include "server/records/write_queue.h"

#include <memory>
#include <mutex>

namespace marble::server {

class RecordStore {
public:
    /// A write is tried again until it succeeds, as a `WriteQueue::Write` is.
    using Write = std::function<std::optional<Error>(RecordDb& db)>;

    /// Makes, migrates or unpacks the file as needed, and logs what an admin should know of that.
    static Result<std::unique_ptr<RecordStore>> open(const std::filesystem::path& file,
                                                     const WriteQueue::Log& log);

    RecordStore(std::filesystem::path file, WriteQueue::Log log)
        : file_(std::move(file)), queue_("the records", std::move(log), [this] { check_file(); }) {}

    /// Queues a write, and never waits for the disk. SQLite goes on writing to a file that has been removed,
    /// so each write first makes sure that the file is still there. If not, that counts as a failure, and the
    /// file is written anew.
    void write(Write write);
    /// Makes sure that the file is still there when there is nothing to write. The queue calls it while it is
    /// idle.
    void check_file();
    WriteQueue& queue() { return queue_; }

    /// Runs a query, which waits for the disk, but not for a write or a lock.
    template <typename Value, typename... Arguments>
    Value read(Value (RecordDb::*query)(const Arguments&...), const Arguments&... arguments) {
        const std::scoped_lock lock{reader_mutex_};
        return reader_ ? ((*reader_).*query)(arguments...) : Value{Error{"the records are not open"}};
    }

private:
    std::optional<Error> connect();
    bool has_lost_files();
    std::optional<Error> ensure_attached();
    std::optional<Error> yield_to_replacement();
    std::optional<Error> copy_open_records(const std::filesystem::path& copy);
    std::optional<Error> write_anew();

    std::filesystem::path file_;
    /// Which files the connections have open: the database, and its write-ahead log. They change only under
    /// `reader_mutex_`.
    std::optional<FileId> database_id_;
    std::optional<FileId> log_id_;
    /// Where the records were copied to when another file took their place.
    std::filesystem::path replaced_copy_;
    /// Both connections are closed only from the moment that the file is written anew until it has been
    /// opened.
    std::optional<RecordDb> writer_;
    std::mutex reader_mutex_;
    std::optional<RecordDb> reader_;
    WriteQueue queue_;
};

} // namespace marble::server
