// The records, for many threads: writes are queued, and reads have a connection of their own.
#pragma once

#include "server/records/record_book.h"
#include "server/records/write_queue.h"

namespace marble {

class Registrar {
public:
    /// As `WriteQueue::Write`.
    using Write = std::function<std::optional<Error>(RecordBook& book)>;

    static Result<std::unique_ptr<Registrar>> open(const std::filesystem::path& file, WriteQueue::Log log);

    Registrar(RecordBook writer, RecordBook reader, WriteQueue::Log log)
        : writer_(std::move(writer)), reader_(std::move(reader)), queue_("the records", std::move(log)) {}

    /// Never waits for the disk.
    void write(Write write);
    WriteQueue& queue() { return queue_; }

    /// It waits for the disk, but not for a write or a lock.
    template <typename Answer, typename... Arguments>
    Answer read(Answer (RecordBook::*query)(const Arguments&...), const Arguments&... arguments) {
        const std::scoped_lock lock{reader_mutex_};
        return (reader_.*query)(arguments...);
    }

private:
    RecordBook writer_;
    std::mutex reader_mutex_;
    RecordBook reader_;
    WriteQueue queue_;
};

} // namespace marble
