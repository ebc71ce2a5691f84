#include "tools/harness/sim_harness.h"

#include <algorithm>
#include <stdexcept>

namespace marble::tools {

using namespace std::chrono_literals;

const client::ClientWorld& SimClient::world() const {
    return client.world() != nullptr ? *client.world() : throw std::logic_error{"the client has no game"};
}

SimHarness::SimHarness(server::ServerConfig config, std::uint64_t seed)
    : config_(std::move(config)), random_(seed), csprng_(keyed_hash({}, bytes_of(std::to_string(seed)))) {
    config_.key = config_.key.value_or(csprng_.secret());
    restart_server();
}

SimClient& SimHarness::join(client::ClientConfig config) {
    if (config.server_addresses.empty()) {
        config.server_addresses = {server_address};
    }
    const std::size_t number = joined_++;
    const Address address{{2, static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number >> 8U)}, 1};
    const Time first_frame = now_ + Time{random_.between(0, static_cast<int>(frame_time.count()))};
    return sim_clients_.emplace_back(
        SimClient{address, client::Client{std::move(config), csprng_.secret(), now_},
                  NetworkSimulator{random_.next()}, NetworkSimulator{random_.next()}, first_frame});
}

SimClient& SimHarness::join(std::vector<std::string> names) {
    return join(client::ClientConfig{{}, "stage", std::move(names)});
}

void SimHarness::remove(const SimClient& sim_client) {
    sim_clients_.remove_if([&](const SimClient& other) { return &other == &sim_client; });
}

void SimHarness::restart_server(std::optional<Secret> new_key) {
    if (new_key) {
        config_.key = new_key;
    }
    server_ = std::make_unique<server::Server>(config_, csprng_.secret(), now_);
}

void SimHarness::run(Time time) {
    for (const Time end = now_ + time; now_ < end;) {
        pass_a_millisecond();
    }
}

bool SimHarness::run_until(const std::function<bool()>& condition, Time limit) {
    for (const Time end = now_ + limit; !condition() && now_ < end;) {
        pass_a_millisecond();
    }
    return condition();
}

void SimHarness::pass_a_millisecond() {
    now_ += 1ms;
    if (!server_stalled && now_ >= server_->next_tick_at()) {
        run_server();
    }
    for (SimClient& sim_client : sim_clients_) {
        if (!sim_client.suspended && now_ >= sim_client.next_frame) {
            sim_client.next_frame = std::max(sim_client.next_frame + frame_time, now_);
            run_frame(sim_client);
        }
    }
}

/// Runs the server, which like the real one reads what has arrived once per tick.
void SimHarness::run_server() {
    for (SimClient& sim_client : sim_clients_) {
        while (const auto datagram = sim_client.up.receive(now_)) {
            server_->receive(*datagram, now_);
        }
    }
    server_->update(now_, wall_time);
    if (on_tick) {
        on_tick();
    }
    std::ranges::move(server_->take_events(), std::back_inserter(events));
    server_->take_datagrams(from_server_);
    for (Datagram& datagram : from_server_) {
        if (on_send) {
            on_send(server_address, datagram);
        }
        const Address to = std::exchange(datagram.peer, server_address);
        for (SimClient& sim_client : sim_clients_) {
            if (sim_client.address == to && !sim_client.unplugged) {
                sim_client.down.send(datagram, sim_client.conditions.value_or(conditions), now_);
            }
        }
    }
}

void SimHarness::run_frame(SimClient& sim_client) {
    if (sim_client.before_frame) {
        sim_client.before_frame();
    }
    const Time own_time = now_ + now_ * sim_client.clock_error / 1000;
    while (const auto datagram = sim_client.down.receive(now_)) {
        sim_client.client.receive(*datagram, own_time);
    }
    if (sim_client.driver) {
        sim_client.input[0] = sim_client.driver->steer(sim_client.client, nav_cache_);
    }
    sim_client.client.update(sim_client.input, own_time);
    for (Datagram& datagram : sim_client.client.take_datagrams()) {
        if (on_send) {
            on_send(sim_client.address, datagram);
        }
        if (datagram.peer == server_address && !sim_client.unplugged) {
            datagram.peer = sim_client.address;
            sim_client.up.send(datagram, sim_client.conditions.value_or(conditions), now_);
        }
    }
    if (sim_client.on_frame) {
        sim_client.on_frame();
    }
}

} // namespace marble::tools
