#include "client/store/replay_store.h"

#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/rules/modes.h"
#include "common/text/names.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

namespace marble::client {
namespace {

namespace fs = std::filesystem;

} // namespace

std::string describe_date(std::chrono::sys_seconds date) {
    return fmt::format("{:%d %b %H:%M}", fmt::localtime(date.time_since_epoch().count()));
}

Result<ReplayStore> ReplayStore::of_user() {
    const auto data = user_data_folder();
    return data ? Result{ReplayStore{*data}} : Error{"there is no home folder to keep replays in"};
}

std::vector<fs::path> ReplayStore::saved() const {
    std::vector<fs::path> files;
    std::error_code unused;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder(), unused}) {
        if (entry.path().extension() == replay_extension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files, std::greater{});
    return files;
}

Result<fs::path> ReplayStore::save(ByteView replay) const {
    const auto read = read_replay(replay);
    if (!read) {
        return read.error();
    }
    const Setup& setup = (*read)->setup;
    const std::string stem = fmt::format("{:%Y-%m-%d %H.%M.%S} {} ({})",
                                         fmt::localtime((*read)->header.date.time_since_epoch().count()),
                                         file_stem(setup.level->name), setup.mode->name);
    // A server chooses the date and the name, so it must not be able to replace an earlier one that way.
    for (int number = 1;; ++number) {
        const fs::path file =
            folder() /
            fmt::format("{}{}{}", stem, number > 1 ? fmt::format(" {}", number) : "", replay_extension);
        const auto there = read_file(file, replay.size());
        if (!file_id(file) || (there && *there == text_of(replay))) {
            const auto error = write_shared_file(file, text_of(replay));
            return error ? Result<fs::path>{*error} : file;
        }
    }
}

std::vector<Ghost> ReplayStore::ghosts_on(const Level& level) const {
    constexpr std::size_t most_ghosts = 12;
    constexpr std::size_t most_files_read = 200;
    const std::string hash = level_hash(level);
    std::vector<Ghost> ghosts;
    const std::vector<fs::path> files = saved();
    for (std::size_t number = 0;
         number < std::min(files.size(), most_files_read) && ghosts.size() < most_ghosts; ++number) {
        const auto replay = load_replay(files[number]);
        const bool is_same_race =
            replay && (*replay)->setup.tuning == Tuning{} && level_hash(*(*replay)->setup.level) == hash;
        if (auto ghost = is_same_race ? winner_of(*replay) : std::nullopt) {
            ghosts.push_back(std::move(*ghost));
        }
    }
    std::ranges::stable_sort(ghosts, {}, [](const Ghost& ghost) { return ghost.run.time; });
    return ghosts;
}

fs::path ReplayStore::best_file(const Level& level) const {
    return data_ / "trials" / (level_hash(level) + std::string{replay_extension});
}

Result<std::optional<TrialRun>> ReplayStore::best_run(const Level& level) const {
    if (std::error_code unused; !fs::exists(best_file(level), unused)) {
        return std::optional<TrialRun>{};
    }
    const auto replay = load_replay(best_file(level));
    return replay ? Result{run_in(*replay)} : replay.error();
}

std::optional<Error> ReplayStore::save_best(const Level& level, ByteView replay) const {
    const fs::path file = best_file(level);
    if (std::error_code unused; fs::exists(file, unused) && !load_replay(file)) {
        if (const auto copy = keep_copy(file, ".unread"); !copy) {
            return copy.error();
        }
    }
    return write_shared_file(file, text_of(replay));
}

} // namespace marble::client
