#include "client/store/kept_levels.h"

#include "common/level/library.h"
#include "common/level/write.h"
#include "common/os/files.h"
#include "common/text/names.h"

#include <fmt/core.h>

namespace marble::client {

Result<std::filesystem::path> keep_level(const Level& level, const std::filesystem::path& folder) {
    for (int number = 1;; ++number) {
        const std::filesystem::path file = folder / fmt::format("{}{}.txt", file_stem(level.name),
                                                                number > 1 ? fmt::format("-{}", number) : "");
        if (std::error_code unused; !std::filesystem::exists(file, unused)) {
            const std::optional<Error> error = write_shared_file(file, write_level(level));
            return error ? *error : Result{file};
        }
        if (const auto there = load_level(file); there && level_hash(*there->level) == level_hash(level)) {
            return file;
        }
    }
}

} // namespace marble::client
