#include "tools/harness/bot_swarm.h"

#include "common/transport/clock.h"
#include "common/transport/socket.h"

#include <algorithm>
#include <thread>

namespace marble::tools {

BotSwarm::BotSwarm(const NetworkConditions& added, InputStyle input_style)
    : added_(added), input_style_(input_style), last_frame_(real_time()), next_frame_(last_frame_) {}

Result<BotSwarm> BotSwarm::connect(const client::ClientConfig& config, const NetworkConditions& added,
                                   InputStyle input_style) {
    BotSwarm swarm{added, input_style};
    for (const std::string& name : config.names) {
        client::ClientConfig one = config;
        one.names = {name};
        auto socket = UdpSocket::open_for(config.server_addresses);
        if (!socket) {
            return socket.error();
        }
        swarm.add(std::move(one), std::move(*socket));
    }
    return swarm;
}

void BotSwarm::add(client::ClientConfig config, std::unique_ptr<Transport> transport) {
    members_.push_back(
        {std::make_unique<client::OnlineClient>(std::move(config), std::move(transport), added_, real_time()),
         BotDriver{members_.size(), input_style_}});
}

void BotSwarm::play_frame() {
    constexpr std::chrono::milliseconds pump_interval{2};
    while (added_ != NetworkConditions{} && real_time() + pump_interval < next_frame_) {
        for (Member& member : members_) {
            member.online->pump(real_time());
        }
        std::this_thread::sleep_for(pump_interval);
    }
    std::this_thread::sleep_for(next_frame_ - real_time());
    const Time now = real_time();
    next_frame_ = std::max(next_frame_ + usual_frame_time, now);
    run_frame(now);
}

void BotSwarm::run_frame(Time now) {
    const Time elapsed = now - std::exchange(last_frame_, now);
    for (Member& member : members_) {
        const Input input = member.driver.steer(member.online->client(), nav_cache_);
        member.online->update({input}, real_time());
        member.collector.observe(member.online->client(), input, member.online->bytes_down(), elapsed,
                                 stats_);
        if (const client::ClientWorld* game = member.online->client().world()) {
            member.collector.judge(game->confirmed(), stats_);
        }
    }
}

bool BotSwarm::is_connecting() const {
    return std::ranges::any_of(members_, [](const Member& member) {
        const client::Connection& connection = member.online->client().connection();
        return !connection.joined() && !connection.failure();
    });
}

bool BotSwarm::is_gone() const {
    return std::ranges::all_of(members_, [](const Member& member) {
        return member.online->client().connection().failure().has_value();
    });
}

std::optional<Error> BotSwarm::failure() const {
    for (const Member& member : members_) {
        if (const std::optional<Error>& failure = member.online->client().connection().failure()) {
            return failure;
        }
    }
    return std::nullopt;
}

NetStats BotSwarm::stats() const {
    NetStats stats = stats_;
    for (const Member& member : members_) {
        NetStatsCollector::total(member.online->client(), stats);
    }
    return stats;
}

} // namespace marble::tools
