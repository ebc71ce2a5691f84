// All that a dedicated server must get hold of before it can start: its ports, its folder, its key and its
// records.
#pragma once

#include "common/os/files.h"
#include "common/transport/transport.h"
#include "server/admin/settings.h"
#include "server/daemon/log.h"
#include "server/records/record_store.h"

#include <filesystem>

namespace marble::server {

/// The folder in which a server keeps all that it stores. One server has it at a time.
struct DataDir {
    std::filesystem::path records() const { return path / "records.db"; }

    std::filesystem::path path;
    FileLock lock;
};

/// Makes and locks the folder, and checks that it can be written. With none `given` it is the user's own. If
/// another server has that, it is one beside it that is named for the `port`, and stays that from then on.
Result<DataDir> claim_data_dir(const std::filesystem::path& given, std::uint16_t port);

/// Returns the configured key file, or if there is none, the one in the data folder.
std::filesystem::path key_file_in_use(const std::filesystem::path& data_dir,
                                      const std::filesystem::path& configured);

struct StartupResources {
    std::unique_ptr<Transport> transport;
    /// The address of the web port, if the transport has one.
    std::optional<Address> web_address;
    DataDir data_dir;
    Secret key;
    std::unique_ptr<RecordStore> records;
    std::vector<BanEntry> bans;
};

/// Opens them all. `log` must outlive the resources.
Result<StartupResources> acquire_resources(const ServerSettings& settings, Log& log);

} // namespace marble::server
