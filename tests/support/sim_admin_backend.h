// What commands reach, for a server on virtual time that has no files.
#pragma once

#include "server/admin/commands.h"
#include "tools/harness/sim_harness.h"

namespace marble::test {

using namespace client;
using namespace server;
using namespace tools;

class SimAdminBackend : public AdminBackend {
public:
    explicit SimAdminBackend(const LoadedConfig& config)
        : loaded(std::make_shared<const LoadedConfig>(config)), sim(config.settings.game) {}

    bool post_and_wait(const Task& task) override {
        task(sim.server(), sim.now());
        return true;
    }
    std::shared_ptr<const LoadedConfig> config() const override { return loaded; }
    CommandResult reload() override { return on_reload(); }
    CommandResult backup() override { return Error{"not here"}; }
    std::future<void> store(std::vector<BanEntry> bans) override {
        stored = std::move(bans);
        return save();
    }
    Result<std::vector<Standing>> standings_of(const PlayerFilter& is_wanted) override {
        std::vector<Standing> found = standings;
        std::erase_if(found, [&](const Standing& row) { return !is_wanted(row.identity, row.entry.name); });
        return found;
    }
    std::future<void> strike(std::vector<Standing> given) override {
        struck = std::move(given);
        return save();
    }
    void audit(const LogLine& line) override { audited.push_back(line); }

    std::shared_ptr<const LoadedConfig> loaded;
    SimHarness sim;
    std::function<CommandResult()> on_reload = [] { return Error{"not here"}; };
    std::vector<BanEntry> stored;
    std::vector<Standing> standings;
    std::vector<Standing> struck;
    bool can_store = true;
    std::promise<void> saved;
    std::vector<LogLine> audited;

private:
    std::future<void> save() {
        saved = {};
        if (can_store) {
            saved.set_value();
        }
        return saved.get_future();
    }
};

} // namespace marble::test
