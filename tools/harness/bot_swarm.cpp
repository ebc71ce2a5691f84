#include "tools/harness/bot_swarm.h"

#include "common/transport/clock.h"
#include "common/transport/socket.h"

#include <algorithm>
#include <thread>

namespace marble::tools {

BotSwarm::BotSwarm(const NetworkConditions& added, InputStyle input_style)
    : added_(added), input_style_(input_style), next_frame_(real_time()) {}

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
         BotDriver{members_.size(), input_style_}, real_time()});
}

void BotSwarm::play_frame() {
    const Time began = std::max(next_frame_, real_time() - usual_frame_time);
    next_frame_ = began + usual_frame_time;
    const std::size_t shifts = std::clamp<std::size_t>(members_.size(), 1, 16);
    for (std::size_t shift = 0; shift < shifts; ++shift) {
        pump_until(began + usual_frame_time * static_cast<int>(shift) / static_cast<int>(shifts));
        for (std::size_t number = shift; number < members_.size(); number += shifts) {
            run_frame(members_[number], real_time());
        }
    }
}

void BotSwarm::run_frame(Time now) {
    for (Member& member : members_) {
        run_frame(member, now);
    }
}

void BotSwarm::run_frame(Member& member, Time now) {
    client::Client& client = member.online->client();
    const Input input = member.driver.steer(client, nav_cache_);
    member.online->update({input}, real_time());
    member.collector.observe(client, input, member.online->bytes_down(),
                             now - std::exchange(member.last_frame, now), stats_);
    if (const client::ClientWorld* world = client.world();
        world != nullptr && !client.connection().failure()) {
        for (const client::TimedEvent& timed : world->past_events()) {
            member.collector.note_real(timed.event, timed.tick);
        }
        member.collector.judge(world->confirmed(), stats_);
    }
}

/// Waits, and meanwhile keeps the made-up network moving, whose datagrams would otherwise be late by up to a
/// frame.
void BotSwarm::pump_until(Time moment) {
    constexpr std::chrono::milliseconds pump_interval{1};
    while (added_ != NetworkConditions{}) {
        for (Member& member : members_) {
            member.online->pump(real_time());
        }
        if (real_time() + pump_interval >= moment) {
            break;
        }
        std::this_thread::sleep_for(pump_interval);
    }
    std::this_thread::sleep_for(moment - real_time());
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
