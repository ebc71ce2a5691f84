// The server's folder of replays: writes them as they come, and removes the oldest when there are too many.
#pragma once

#include "server/core/results.h"
#include "server/records/record_store.h"

#include <set>

namespace marble::server {

/// Returns true if the server could have given a replay this name, which is then safe to use as a file's.
bool is_replay_name(const std::string& name);

class ReplayArchive {
public:
    /// Keeps a file from being removed, for as long as a copy of it lives.
    using Pin = std::shared_ptr<const std::string>;

    /// `records` must outlive the archive.
    ReplayArchive(std::filesystem::path folder, RecordStore& records, std::size_t megabytes,
                  WriteQueue::Log log);

    // None of these functions waits.
    void write(ReplayFileChunk chunk);
    /// `then` is called, on the archive's thread, once all that was given so far of that file is on the disk.
    /// Its pin is null if the file is gone, or shorter than `size`.
    void when_safe(const std::string& name, std::size_t size, std::function<void(Pin)> then);
    void set_limit(std::size_t megabytes);

    WriteQueue& queue() { return queue_; }
    /// Returns the path of a replay, or nothing if `name` could not be a replay's.
    std::optional<std::filesystem::path> file(const std::string& name) const;

private:
    void prune(std::uintmax_t limit);
    void make_room();

    std::filesystem::path folder_;
    RecordStore& records_;
    // These members are for the queue's thread alone.
    std::uintmax_t limit_ = 0;
    /// The size is unknown until the folder has been looked through.
    std::optional<std::uintmax_t> size_;
    std::set<std::string> open_;
    /// The replay that ended last is spared for now: the time of a finish that ends a round comes after the
    /// last chunk.
    std::string last_ended_;
    std::vector<std::weak_ptr<const std::string>> pins_;

    WriteQueue queue_;
};

} // namespace marble::server
