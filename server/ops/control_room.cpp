#include "server/ops/control_room.h"

#include "common/udp/clock.h"
#include "server/records/schema.h"

#include <fmt/chrono.h>

namespace marble {
namespace {

/// How long a command waits to be able to say that its change is saved.
constexpr std::chrono::seconds saving_limit{2};

} // namespace

ControlRoom::ControlRoom(ConfigSources sources, LoadedConfig config, DataDir data_dir, Host& host,
                         Registrar& records, ReplayArchive& replays, Log& log)
    : sources_(std::move(sources)), config_(std::move(config)), at_start_(config_.givens),
      data_dir_(std::move(data_dir)), host_(host), records_(records), replays_(replays), log_(log) {}

Answer ControlRoom::reload() {
    auto loaded = load_config(sources_);
    if (!loaded) {
        return Error{"not reloaded, and the old config stays: " + loaded.error().message};
    }
    if (!host_.visit([&](Server& server, Time now) { server.configure(loaded->settings.game, now); })) {
        return Error{"not reloaded: the game loop does not answer"};
    }
    for (const std::string& key : changes_that_need_a_restart(at_start_, loaded->givens)) {
        loaded->warnings.push_back(key + " has changed, and that takes a restart");
    }
    if (sources_.file.empty()) {
        loaded->warnings.emplace_back("only the levels were read: the server was started without --config");
    }
    config_ = std::move(*loaded);
    replays_.set_limit(config_.settings.game.replay_megabytes);
    const auto fixtures = std::ssize(config_.settings.game.rotation);
    log_.write({"reloaded", {{"rotation", fixtures}}});
    std::string answer = fmt::format(
        "Reloaded, with {} in the rotation. Levels and tuning change with the next round.", fixtures);
    for (const std::string& warning : config_.warnings) {
        log_.write({warning, {}, Severity::Warning});
        answer += "\nwarning: " + warning;
    }
    return answer;
}

Answer ControlRoom::backup() {
    records_.queue().flush(saving_limit);
    const std::time_t now = today().time_since_epoch().count();
    const auto copy =
        data_dir_.path / "backups" / fmt::format("records-{:%Y%m%d-%H%M%S}.db", fmt::gmtime(now));
    const auto error = copy_records(data_dir_.records(), copy);
    return error ? Answer{*error} : copy.string();
}

bool ControlRoom::store(std::vector<Sanction> sanctions) {
    records_.write(
        [sanctions = std::move(sanctions)](RecordBook& book) { return book.replace_sanctions(sanctions); });
    return records_.queue().flush(saving_limit);
}

} // namespace marble
