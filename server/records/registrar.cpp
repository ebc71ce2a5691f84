#include "server/records/registrar.h"

#include "common/text/printable.h"
#include "server/records/schema.h"

namespace marble {

Result<std::unique_ptr<Registrar>> Registrar::open(const std::filesystem::path& file, WriteQueue::Log log) {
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

void Registrar::write(Write write) {
    queue_.add([this, write = std::move(write)]() -> std::optional<WriteQueue::Failure> {
        const std::optional<Error> error = write(writer_);
        return error ? std::optional{WriteQueue::Failure{error->message, writer_.is_hopeless()}}
                     : std::nullopt;
    });
}

} // namespace marble
