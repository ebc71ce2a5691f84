// What commands reach, for a server on virtual time that has no files.
#pragma once

#include "server/admin/call.h"
#include "tools/stage.h"

namespace marble {

class StagedLevers : public Levers {
public:
    explicit StagedLevers(const LoadedConfig& config)
        : loaded(std::make_shared<const LoadedConfig>(config)), stage(config.settings.game) {}

    bool visit(const Chore& chore) override {
        chore(stage.server(), stage.now());
        return true;
    }
    std::shared_ptr<const LoadedConfig> config() const override { return loaded; }
    Answer reload() override { return on_reload(); }
    Answer backup() override { return Error{"not here"}; }
    std::future<void> store(std::vector<Sanction> sanctions) override {
        stored = std::move(sanctions);
        saved = {};
        if (can_store) {
            saved.set_value();
        }
        return saved.get_future();
    }
    void audit(const LogLine& line) override { audited.push_back(line); }

    std::shared_ptr<const LoadedConfig> loaded;
    Stage stage;
    std::function<Answer()> on_reload = [] { return Error{"not here"}; };
    std::vector<Sanction> stored;
    bool can_store = true;
    std::promise<void> saved;
    std::vector<LogLine> audited;
};

} // namespace marble
