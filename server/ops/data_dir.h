// The folder in which a server keeps all that it stores. One server has it at a time.
#pragma once

#include "common/os/files.h"

#include <filesystem>

namespace marble::server {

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

} // namespace marble::server
