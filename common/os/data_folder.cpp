#include "common/os/data_folder.h"

#include <system_error>

namespace marble::inline os {

std::filesystem::path data_folder() {
    // Where the system has no such link, the program has to be started from its own folder.
    std::error_code error;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    const std::filesystem::path prefix = error ? ".." : program.parent_path().parent_path();
    return prefix / "share" / "marble-arena";
}

} // namespace marble::inline os
