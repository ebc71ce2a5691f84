#include "server/records/registrar.h"

#include "common/text/printable.h"
#include "server/records/backup.h"
#include "server/records/schema.h"

namespace marble {

namespace fs = std::filesystem;

Result<std::unique_ptr<Registrar>> Registrar::open(const fs::path& file, const WriteQueue::Log& log) {
    if (std::error_code unused; fs::file_size(file, unused) == 0) {
        log({file.string() + " is an empty file, so the server starts with no records; if it had any, stop "
                             "it and restore a backup",
             {},
             Severity::Warning});
    }
    if (const auto error = prepare_records(file)) {
        return *error;
    }
    const auto notes = unpack_backup(file);
    if (!notes) {
        return notes.error();
    }
    for (const std::string& note : *notes) {
        log({note, {}, Severity::Warning});
    }
    auto registrar = std::make_unique<Registrar>(file, log);
    if (const auto error = registrar->connect()) {
        return *error;
    }
    return registrar;
}

void Registrar::write(Write write) {
    queue_.add([this, write = std::move(write)]() -> std::optional<WriteQueue::Failure> {
        if (const auto error = ensure_attached()) {
            return WriteQueue::Failure{error->message};
        }
        const std::optional<Error> error = write(*writer_);
        return error ? std::optional{WriteQueue::Failure{error->message, writer_->is_hopeless()}}
                     : std::nullopt;
    });
}

void Registrar::check_file() {
    if (queue_.health().waiting == 0) {
        write([](RecordBook& /*book*/) { return std::nullopt; });
    }
}

std::optional<Error> Registrar::connect() {
    auto writer = RecordBook::open(file_);
    auto reader = writer ? RecordBook::open(file_) : writer.error();
    if (!reader) {
        return Error{printable(file_.string()) + ": cannot open the records: " + reader.error().message};
    }
    database_id_ = file_id(file_);
    log_id_ = file_id(file_.string() + "-wal");
    writer_ = std::move(*writer);
    const std::scoped_lock lock{reader_mutex_};
    reader_ = std::move(*reader);
    return std::nullopt;
}

std::optional<Error> Registrar::ensure_attached() {
    if (!writer_) {
        const auto error = prepare_records(file_);
        return error ? error : connect();
    }
    const std::optional<FileId> there = file_id(file_);
    if (there == database_id_ && file_id(file_.string() + "-wal") == log_id_) {
        return std::nullopt;
    }
    const std::string name = printable(file_.string());
    if (there && there != database_id_) {
        return Error{name + " was replaced while in use, and is left as it is; restart the server to use it"};
    }
    const auto error = write_anew();
    return Error{name + " or its -wal was removed while in use, and " +
                 (error ? "cannot be written anew: " + error->message
                        : "has been written anew with all that it held")};
}

/// The open connection still reads the removed files, so nothing is lost.
std::optional<Error> Registrar::write_anew() {
    const fs::path partial = file_.string() + ".partial";
    std::optional<Error> error = write_file(partial, "");
    if (!error) {
        error = writer_->copy_to(partial);
    }
    if (!error) {
        error = sync_file(partial);
    }
    std::error_code cause;
    if (!error) {
        fs::rename(partial, file_, cause);
    }
    if (error || cause) {
        return error ? error : Error{cause.message()};
    }
    writer_.reset();
    const std::scoped_lock lock{reader_mutex_};
    reader_.reset();
    // What is left of the old log must not be applied to the new file.
    fs::remove(file_.string() + "-wal", cause);
    fs::remove(file_.string() + "-shm", cause);
    return std::nullopt;
}

} // namespace marble
