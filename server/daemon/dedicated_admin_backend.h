// What a dedicated server's commands reach: its loop, its config and its records.
#pragma once

#include "server/admin/commands.h"
#include "server/daemon/log.h"
#include "server/daemon/startup_resources.h"
#include "server/records/replay_archive.h"

namespace marble::server {

class DedicatedAdminBackend : public AdminBackend {
public:
    /// The references must outlive the backend.
    DedicatedAdminBackend(ConfigSources sources, LoadedConfig config, DataDir data_dir, ServerLoop& loop,
                          RecordStore& records, ReplayArchive& replays, Log& log);

    bool post_and_wait(const Task& task) override { return loop_.post_and_wait(task); }
    std::shared_ptr<const LoadedConfig> config() const override;
    CommandResult reload() override;
    CommandResult backup() override;
    std::future<void> store(std::vector<BanEntry> bans) override;
    Result<std::vector<Standing>> standings_of(const PlayerFilter& is_wanted) override;
    std::future<void> strike(std::vector<Standing> standings) override;
    void audit(const LogLine& line) override { log_.write_always(line); }

private:
    /// Queues a write, and returns a future that is ready once it is saved.
    std::future<void> queue_write(RecordStore::Write write);

    ConfigSources sources_;
    mutable std::mutex config_mutex_;
    std::shared_ptr<const LoadedConfig> config_;
    RawSettings at_start_;
    DataDir data_dir_;
    std::filesystem::path key_file_;
    ServerLoop& loop_;
    RecordStore& records_;
    ReplayArchive& replays_;
    Log& log_;
};

} // namespace marble::server
