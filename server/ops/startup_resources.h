// All that a dedicated server must get hold of before it can start: its port, its folder, its key and its
// records.
#pragma once

#include "common/udp/socket.h"
#include "server/config/settings.h"
#include "server/ops/data_dir.h"
#include "server/ops/log.h"
#include "server/records/record_store.h"

namespace marble::server {

struct StartupResources {
    UdpSocket socket;
    DataDir data_dir;
    Secret key;
    std::unique_ptr<RecordStore> records;
    std::vector<BanEntry> bans;
};

/// Opens them all. `log` must outlive the resources.
Result<StartupResources> acquire_resources(const ServerSettings& settings, Log& log);

} // namespace marble::server
