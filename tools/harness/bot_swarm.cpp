#include "tools/harness/bot_swarm.h"

#include "common/transport/clock.h"
#include "common/transport/socket.h"

#include <algorithm>
#include <thread>

namespace marble::tools {

Result<BotSwarm> BotSwarm::connect(const client::ClientConfig& config, const NetworkConditions& added,
                                   InputStyle input_style) {
    BotSwarm swarm;
    swarm.pumps_ = added != NetworkConditions{};
    for (const std::string& name : config.names) {
        client::ClientConfig one = config;
        one.names = {name};
        auto socket = UdpSocket::open_for(config.server_addresses);
        if (!socket) {
            return socket.error();
        }
        swarm.members_.push_back(
            {std::make_unique<client::OnlineClient>(std::move(one), std::move(*socket), added, real_time()),
             BotDriver{swarm.members_.size(), input_style}});
    }
    swarm.last_frame_ = swarm.next_frame_ = real_time();
    return swarm;
}

void BotSwarm::play_frame() {
    constexpr std::chrono::milliseconds pump_interval{2};
    while (pumps_ && real_time() + pump_interval < next_frame_) {
        for (Member& member : members_) {
            member.online->pump(real_time());
        }
        std::this_thread::sleep_for(pump_interval);
    }
    std::this_thread::sleep_for(next_frame_ - real_time());
    const Time now = real_time();
    const Time elapsed = now - std::exchange(last_frame_, now);
    next_frame_ = std::max(next_frame_ + usual_frame_time, now);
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
