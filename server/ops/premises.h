// All that a dedicated server must get hold of before it can start: its port, its folder, its key and its
// records.
#pragma once

#include "common/udp/socket.h"
#include "server/config/settings.h"
#include "server/ops/data_dir.h"
#include "server/ops/log.h"
#include "server/records/registrar.h"

namespace marble {

struct Premises {
    UdpSocket socket;
    DataDir data_dir;
    Secret key;
    std::unique_ptr<Registrar> records;
    std::vector<Sanction> sanctions;
};

/// `log` must outlive them.
Result<Premises> take_premises(const ServerSettings& settings, Log& log);

} // namespace marble
