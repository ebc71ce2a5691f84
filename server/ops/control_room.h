// What a dedicated server's commands reach: its loop, its config and its records.
#pragma once

#include "server/admin/call.h"
#include "server/ops/data_dir.h"
#include "server/ops/log.h"
#include "server/records/replay_archive.h"

namespace marble {

class ControlRoom : public Levers {
public:
    /// The references must outlive it.
    ControlRoom(ConfigSources sources, LoadedConfig config, DataDir data_dir, Host& host, Registrar& records,
                ReplayArchive& replays, Log& log);

    bool visit(const Chore& chore) override { return host_.visit(chore); }
    std::shared_ptr<const LoadedConfig> config() const override;
    Answer reload() override;
    Answer backup() override;
    std::future<void> store(std::vector<Sanction> sanctions) override;
    void audit(const LogLine& line) override { log_.insist(line); }

private:
    ConfigSources sources_;
    mutable std::mutex config_mutex_;
    std::shared_ptr<const LoadedConfig> config_;
    Givens at_start_;
    DataDir data_dir_;
    std::filesystem::path key_file_;
    Host& host_;
    Registrar& records_;
    ReplayArchive& replays_;
    Log& log_;
};

} // namespace marble
