// Real clients without windows, steered by bots, over real UDP.
#pragma once

#include "client/core/online_client.h"
#include "tools/harness/bot_driver.h"
#include "tools/harness/net_stats.h"

#include <memory>
#include <vector>

namespace marble::tools {

class BotSwarm {
public:
    /// Connects one client for each name in `config`.
    static Result<BotSwarm> connect(const client::ClientConfig& config, const NetworkConditions& added = {},
                                    InputStyle input_style = InputStyle::Stick);

    /// Waits for the next frame and plays it.
    void play_frame();

    client::Client& first() { return members_.front().online->client(); }
    /// Returns true while some client has neither got in nor given up.
    bool is_connecting() const;
    /// Returns true once every client has given up.
    bool is_gone() const;
    /// Returns why the first client that gave up did so.
    std::optional<Error> failure() const;

    NetStats stats() const;

private:
    struct Member {
        std::unique_ptr<client::OnlineClient> online;
        BotDriver driver;
        NetStatsCollector collector{};
    };

    std::vector<Member> members_;
    bool pumps_ = false;
    NavDataCache nav_cache_;
    NetStats stats_;
    Time last_frame_{};
    Time next_frame_{};
};

} // namespace marble::tools
