// Real clients without windows, steered by bots, in real time.
#pragma once

#include "client/core/online_client.h"
#include "tools/harness/bot_driver.h"
#include "tools/harness/net_stats.h"

#include <memory>
#include <vector>

namespace marble::tools {

class BotSwarm {
public:
    explicit BotSwarm(const NetworkConditions& added = {}, InputStyle input_style = InputStyle::Stick);

    /// Connects one client for each name in `config`, over UDP.
    static Result<BotSwarm> connect(const client::ClientConfig& config, const NetworkConditions& added = {},
                                    InputStyle input_style = InputStyle::Stick);

    void add(client::ClientConfig config, std::unique_ptr<Transport> transport);

    /// Plays a frame of each client. As on separate machines, they are spread over the time of a frame.
    void play_frame();
    /// Plays a frame at once.
    void run_frame(Time now);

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
        Time last_frame;
        NetStatsCollector collector{};
    };

    void run_frame(Member& member, Time now);
    void pump_until(Time moment);

    std::vector<Member> members_;
    NetworkConditions added_;
    InputStyle input_style_;
    NavDataCache nav_cache_;
    NetStats stats_;
    Time next_frame_;
};

} // namespace marble::tools
