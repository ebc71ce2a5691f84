// The folders that are in the same place within the user's data on every desktop.
#include "common/os/folders.h"

namespace marble::inline os {

std::optional<std::filesystem::path> user_level_folder() {
    const auto data = user_data_folder();
    return data ? std::optional{*data / "levels"} : std::nullopt;
}

std::optional<std::filesystem::path> default_server_folder() {
    const auto data = user_data_folder();
    return data ? std::optional{*data / "server"} : std::nullopt;
}

} // namespace marble::inline os
