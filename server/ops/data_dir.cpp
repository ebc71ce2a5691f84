#include "server/ops/data_dir.h"

#include "common/os/user_folders.h"
#include "common/text/printable.h"

#include <fmt/core.h>

namespace marble::server {
namespace {

namespace fs = std::filesystem;

/// Locks the folder. The lock is null if another server has it.
Result<DataDir> try_claim(const fs::path& path) {
    const fs::path probe = path / "replays" / "write-test";
    auto lock = try_lock(path / "server.lock");
    if (const auto error = lock ? write_file(probe, "ok", Durability::Cached) : lock.error()) {
        const std::string cause = error->message.substr(error->message.rfind(": ") + 2);
        return Error{fmt::format(
            "cannot write to the data folder {}: {}. Mend that, or choose another with --data-dir",
            printable(path.string()), cause)};
    }
    std::error_code unused;
    fs::remove(probe, unused);
    return DataDir{fs::absolute(path).lexically_normal(), std::move(*lock)};
}

} // namespace

Result<DataDir> claim_data_dir(const fs::path& given, std::uint16_t port) {
    const auto usual = default_server_folder();
    if (given.empty() && !usual) {
        return Error{"there is no home folder to keep the records in; give a folder with --data-dir"};
    }
    const fs::path own = given.empty() ? fs::path{fmt::format("{}-{}", usual->string(), port)} : given;
    std::error_code unused;
    if (given.empty() && !fs::exists(own, unused)) {
        if (auto claimed = try_claim(*usual); !claimed || claimed->lock) {
            return claimed;
        }
    }
    if (auto claimed = try_claim(own); !claimed || claimed->lock) {
        return claimed;
    }
    return Error{
        fmt::format("another server is using the data folder {}; give this one its own with --data-dir",
                    printable(own.string()))};
}

std::filesystem::path key_file_in_use(const std::filesystem::path& data_dir,
                                      const std::filesystem::path& configured) {
    return configured.empty() ? data_dir / "server.key" : std::filesystem::absolute(configured);
}

} // namespace marble::server
