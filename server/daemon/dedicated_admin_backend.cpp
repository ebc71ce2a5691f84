#include "server/daemon/dedicated_admin_backend.h"

#include "common/net/format_result.h"
#include "common/transport/clock.h"
#include "server/admin/load_config.h"
#include "server/records/backup.h"

#include <fmt/chrono.h>

namespace marble::server {
namespace {

/// How long a backup waits for the writes that came before it.
constexpr std::chrono::seconds saving_limit{2};

} // namespace

DedicatedAdminBackend::DedicatedAdminBackend(ConfigSources sources, LoadedConfig config, DataDir data_dir,
                                             ServerLoop& loop, RecordStore& records, ReplayArchive& replays,
                                             Log& log)
    : sources_(std::move(sources)), config_(std::make_shared<const LoadedConfig>(std::move(config))),
      at_start_(config_->raw_settings), data_dir_(std::move(data_dir)),
      key_file_(key_file_in_use(data_dir_.path, config_->settings.key_file)), loop_(loop), records_(records),
      replays_(replays), log_(log) {}

std::shared_ptr<const LoadedConfig> DedicatedAdminBackend::config() const {
    const std::scoped_lock lock{config_mutex_};
    return config_;
}

CommandResult DedicatedAdminBackend::reload() {
    const auto running = config();
    auto loaded = load_config(sources_, running.get());
    if (!loaded) {
        return Error{"not reloaded, and the old config stays: " + loaded.error().message};
    }
    if (!loop_.post_and_wait(
            [&](Server& server, Time now) { server.configure(loaded->settings.game, now); })) {
        return Error{"not reloaded: the game loop does not answer"};
    }
    for (const std::string& key : changes_that_need_a_restart(at_start_, loaded->raw_settings)) {
        loaded->warnings.push_back(key + " has changed, and that takes a restart");
    }
    if (sources_.file.empty()) {
        loaded->warnings.emplace_back("only the levels were read: the server was started without --config");
    }
    {
        const std::scoped_lock lock{config_mutex_};
        config_ = std::make_shared<const LoadedConfig>(*loaded);
    }
    replays_.set_limit(loaded->settings.game.replay_megabytes);

    const auto entries = std::ssize(loaded->settings.game.rotation);
    const std::vector<std::string> changes = describe_changes(*running, *loaded);
    log_.write({"reloaded", {{"rotation", entries}, {"changes", std::ssize(changes)}}});
    std::string answer = fmt::format(
        "Reloaded, with {} in the rotation. {}", entries,
        changes.empty() ? "Nothing has changed." : "Levels, rules and tuning change with the next round.");
    for (const std::string& change : changes) {
        log_.write({"the reload changed", {{"what", change}}});
        answer += "\n  " + change;
    }
    for (const std::string& warning : loaded->warnings) {
        log_.write({warning, {}, Severity::Warning});
        answer += "\nwarning: " + warning;
    }
    return answer;
}

CommandResult DedicatedAdminBackend::backup() {
    records_.check_file();
    records_.queue().flush(saving_limit);
    const std::time_t now = wall_now().time_since_epoch().count();
    const auto file = unused_path(
        data_dir_.path / "backups" / fmt::format("records-{:%Y%m%d-%H%M%S}", fmt::gmtime(now)), ".db");
    const auto error = write_backup(data_dir_.records(), key_file_, file);
    return error ? CommandResult{*error} : file.string();
}

std::future<void> DedicatedAdminBackend::store(std::vector<BanEntry> bans) {
    return queue_write([bans = std::move(bans)](RecordDb& db) { return db.replace_bans(bans); });
}

/// Reads over a connection of its own, since going through every player would hold up the shared one.
Result<std::vector<Standing>> DedicatedAdminBackend::standings_of(const PlayerFilter& is_wanted) {
    auto db = RecordDb::open(data_dir_.records());
    return db ? db->standings_of(is_wanted) : db.error();
}

std::future<void> DedicatedAdminBackend::strike(std::vector<Standing> standings) {
    // The write may outlive this backend, but not the loop or the log.
    return queue_write(
        [&loop = loop_, &log = log_, standings = std::move(standings)](RecordDb& db) -> std::optional<Error> {
            if (auto error = db.remove(standings)) {
                return error;
            }
            for (const Standing& standing : standings) {
                log.write_always({"record struck",
                                  {{"name", standing.entry.name},
                                   {"identity", to_hex(standing.identity)},
                                   {"level_name", standing.level},
                                   {"mode", standing.mode},
                                   {"course", standing.course_id},
                                   {"result", format_result(standing.entry)},
                                   {"wins", std::int64_t{standing.entry.wins}},
                                   {"rounds", std::int64_t{standing.entry.rounds}},
                                   {"replay", standing.entry.replay}}});
            }
            loop.post([](Server& server, Time /*now*/) { server.refresh_leaderboards(); });
            return std::nullopt;
        });
}

std::future<void> DedicatedAdminBackend::queue_write(RecordStore::Write write) {
    const auto saved = std::make_shared<std::promise<void>>();
    std::future<void> outcome = saved->get_future();
    records_.write([saved, write = std::move(write)](RecordDb& db) {
        auto error = write(db);
        if (!error) {
            saved->set_value();
        }
        return error;
    });
    return outcome;
}

} // namespace marble::server
