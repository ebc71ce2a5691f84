#include "tools/stage.h"

#include <algorithm>
#include <stdexcept>

namespace marble {

using namespace std::chrono_literals;

const Game& Actor::game() const {
    return client.game() != nullptr ? *client.game() : throw std::logic_error{"the client has no game"};
}

Stage::Stage(ServerConfig config, std::uint64_t seed)
    : config_(std::move(config)), random_(seed), entropy_(keyed_hash({}, bytes_of(std::to_string(seed)))) {
    config_.key = config_.key.value_or(entropy_.secret());
    restart_server();
}

Actor& Stage::join(ClientConfig config) {
    if (config.server_addresses.empty()) {
        config.server_addresses = {server_address};
    }
    const std::size_t number = joined_++;
    const Address address{{2, static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number >> 8U)}, 1};
    const Time first_frame = now_ + Time{random_.between(0, static_cast<int>(frame_time.count()))};
    return actors_.emplace_back(Actor{address, Client{std::move(config), entropy_.secret(), now_},
                                      FaultyPath{random_.next()}, FaultyPath{random_.next()}, first_frame});
}

Actor& Stage::join(std::vector<std::string> names) {
    return join(ClientConfig{{}, "stage", std::move(names)});
}

void Stage::remove(const Actor& actor) {
    actors_.remove_if([&](const Actor& other) { return &other == &actor; });
}

void Stage::restart_server(std::optional<Secret> new_key) {
    if (new_key) {
        config_.key = new_key;
    }
    server_ = std::make_unique<Server>(config_, entropy_.secret(), now_);
}

void Stage::run(Time time) {
    for (const Time end = now_ + time; now_ < end;) {
        pass_a_millisecond();
    }
}

bool Stage::run_until(const std::function<bool()>& condition, Time limit) {
    for (const Time end = now_ + limit; !condition() && now_ < end;) {
        pass_a_millisecond();
    }
    return condition();
}

void Stage::pass_a_millisecond() {
    now_ += 1ms;
    if (!server_stalled && now_ >= server_->next_tick_at()) {
        run_server();
    }
    for (Actor& actor : actors_) {
        if (!actor.suspended && now_ >= actor.next_frame) {
            actor.next_frame = std::max(actor.next_frame + frame_time, now_);
            run_frame(actor);
        }
    }
}

/// Like the real one, it reads what has arrived once per tick.
void Stage::run_server() {
    for (Actor& actor : actors_) {
        while (const auto datagram = actor.up.receive(now_)) {
            server_->receive(*datagram, now_);
        }
    }
    server_->update(now_);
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
        for (Actor& actor : actors_) {
            if (actor.address == to && !actor.unplugged) {
                actor.down.send(datagram, conditions, now_);
            }
        }
    }
}

void Stage::run_frame(Actor& actor) {
    if (actor.before_frame) {
        actor.before_frame();
    }
    const Time own_time = now_ + now_ * actor.clock_error / 1000;
    while (const auto datagram = actor.down.receive(now_)) {
        actor.client.receive(*datagram, own_time);
    }
    actor.input[0] = actor.pilot ? actor.pilot->steer(actor.client, surveys_) : actor.input[0];
    actor.client.update(actor.input, own_time);
    for (Datagram& datagram : actor.client.take_datagrams()) {
        if (on_send) {
            on_send(actor.address, datagram);
        }
        if (std::exchange(datagram.peer, actor.address) == server_address && !actor.unplugged) {
            actor.up.send(datagram, conditions, now_);
        }
    }
    if (actor.on_frame) {
        actor.on_frame();
    }
}

} // namespace marble
