// The folder in which a server keeps all that it stores. One server has it at a time.
#pragma once

#include "common/os/files.h"

#include <filesystem>

namespace marble {

struct DataDir {
    std::filesystem::path records() const { return path / "records.db"; }

    std::filesystem::path path;
    FileLock lock;
};

/// Makes it if need be, and checks that it can be written. With none `given` it is the user's own; a second
/// server that is started that way gets "server-2" beside it, and so on.
Result<DataDir> claim_data_dir(const std::filesystem::path& given);

} // namespace marble
