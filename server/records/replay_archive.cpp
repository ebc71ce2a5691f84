#include "server/records/replay_archive.h"

#include "common/os/files.h"
#include "common/replay/replay.h"

#include <map>

namespace marble::server {
namespace {

namespace fs = std::filesystem;
using Failure = WriteQueue::Failure;

std::optional<Failure> as_failure(const std::optional<Error>& error) {
    return error ? std::optional{Failure{error->message}} : std::nullopt;
}

} // namespace

bool is_replay_name(const std::string& name) {
    return name.ends_with(replay_extension) &&
           name.find_first_not_of("0123456789abcdef-") == name.size() - replay_extension.size();
}

ReplayArchive::ReplayArchive(fs::path folder, RecordStore& records, std::size_t megabytes,
                             WriteQueue::Log log)
    : folder_(std::move(folder)), records_(records), queue_("the replays", std::move(log)) {
    set_limit(megabytes);
}

void ReplayArchive::write(ReplayFileChunk chunk) {
    queue_.add([this, chunk = std::move(chunk)]() -> std::optional<Failure> {
        std::error_code unused;
        const fs::path path = folder_ / chunk.name;
        // Its beginning was lost, or removed by hand, and the rest is of no use.
        const bool follows =
            chunk.offset == 0 || (fs::exists(path, unused) && fs::file_size(path, unused) >= chunk.offset);
        const std::string_view bytes = text_of(chunk.bytes);
        if (auto error = follows ? write_at(path, chunk.offset, bytes) : std::nullopt) {
            make_room();
            return as_failure(error);
        }
        size_ = size_ ? std::optional{*size_ + bytes.size()} : std::nullopt;
        if (follows && !chunk.is_last) {
            open_.insert(chunk.name);
        } else {
            open_.erase(chunk.name);
            last_ended_ = chunk.name;
            prune(limit_);
        }
        return std::nullopt;
    });
}

void ReplayArchive::when_safe(const std::string& name, std::size_t size, std::function<void(Pin)> then) {
    queue_.add([this, name, size, then = std::move(then)]() -> std::optional<Failure> {
        std::error_code unused;
        if (!fs::exists(folder_ / name, unused) || fs::file_size(folder_ / name, unused) < size) {
            then(nullptr);
            return std::nullopt;
        }
        if (auto error = sync_file(folder_ / name)) {
            return as_failure(error);
        }
        const Pin pin = std::make_shared<const std::string>(name);
        std::erase_if(pins_, [](const auto& other) { return other.expired(); });
        pins_.emplace_back(pin);
        then(pin);
        return std::nullopt;
    });
}

void ReplayArchive::set_limit(std::size_t megabytes) {
    queue_.add([this, megabytes] {
        limit_ = std::uintmax_t{megabytes} * 1'000'000;
        size_.reset();
        prune(limit_);
        return std::nullopt;
    });
}

std::optional<fs::path> ReplayArchive::file(const std::string& name) const {
    return is_replay_name(name) ? std::optional{folder_ / name} : std::nullopt;
}

/// Removes old replays. On a disk that is full before the limit is reached, new records matter more than old
/// replays.
void ReplayArchive::make_room() {
    constexpr std::uintmax_t wanted = 16'000'000;
    std::error_code error;
    if (fs::space(folder_, error).available < wanted && !error && size_) {
        prune(*size_ - std::min(*size_, wanted));
    }
}

/// Files with names of another kind are an admin's own, and neither count nor go.
void ReplayArchive::prune(std::uintmax_t limit) {
    if (size_ && *size_ <= limit) {
        return;
    }
    // Pins first: one is let go only after its time is in the records.
    std::set<std::string> needed = open_;
    needed.insert(last_ended_);
    for (const auto& weak : pins_) {
        if (const Pin pin = weak.lock()) {
            needed.insert(*pin);
        }
    }
    auto of_records = records_.read(&RecordDb::replays_of_records);
    if (!of_records) {
        return;
    }
    needed.merge(*of_records);

    // Their names begin with their dates, so this has the oldest first.
    std::map<std::string, std::uintmax_t> sizes;
    std::error_code error;
    size_ = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder_, error}) {
        if (const std::uintmax_t size = entry.file_size(error);
            !error && file(entry.path().filename().string())) {
            *size_ += sizes[entry.path().filename().string()] = size;
        }
    }
    for (const auto& [name, size] : sizes) {
        if (*size_ > limit && !needed.contains(name) && fs::remove(folder_ / name, error)) {
            *size_ -= size;
        }
    }
}

} // namespace marble::server
