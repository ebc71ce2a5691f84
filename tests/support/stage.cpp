#include "tests/support/stage.h"

#include "tests/support/levels.h"

#include <stdexcept>

namespace marble {

using namespace std::chrono_literals;

ServerConfig config_for(const std::vector<std::string>& levels, std::size_t fill_to) {
    std::vector<std::shared_ptr<const Level>> parsed;
    std::transform(levels.begin(), levels.end(), std::back_inserter(parsed), level_from);
    // Every test crosses the wrap of the tick counter.
    return {
        .rotation = *make_rotation(parsed, "", {}), .fill_to = fill_to, .first_tick = Tick{0} - Ticks{500}};
}

const Game& Actor::game() const {
    return client.game() != nullptr ? *client.game() : throw std::logic_error{"the client has no game"};
}

Stage::Stage(const ServerConfig& config, std::uint64_t seed) : server(config, {}, {}), random_(seed) {}

Actor& Stage::join(std::vector<std::string> names, std::vector<Address> addresses) {
    const Address address{{2}, static_cast<std::uint16_t>(actors_.size())};
    return actors_.emplace_back(
        Actor{address, Client{{std::move(addresses), "test:1", std::move(names)}, random_.next(), now_}});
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
    while (!under_way_.empty() && under_way_.begin()->first <= now_) {
        const auto [to, datagram] = std::move(under_way_.extract(under_way_.begin()).mapped());
        if (to == server_address && !server_stalled) {
            server.receive(datagram, now_);
        } else if (to.ip[0] == 2 && !actors_.at(to.port).unplugged) {
            actors_[to.port].inbox.push_back(datagram);
        }
    }
    if (!server_stalled && now_ >= server.next_tick_at()) {
        server.update(now_);
        if (on_tick) {
            on_tick();
        }
    }
    send(server_address, server.take_datagrams());

    for (Actor& actor : actors_) {
        if (actor.suspended || (now_ + 1ms * actor.address.port) % frame_time != Time{}) {
            continue;
        }
        for (const Datagram& datagram : std::exchange(actor.inbox, {})) {
            actor.client.receive(datagram, now_);
        }
        actor.input[0] = actor.pilot ? actor.pilot->steer(actor.client, routes_) : actor.input[0];
        actor.client.update(actor.input, now_);
        std::vector<Datagram> datagrams = actor.client.take_datagrams();
        send(actor.address, actor.unplugged ? std::vector<Datagram>{} : std::move(datagrams));
        if (actor.on_frame) {
            actor.on_frame();
        }
    }
}

void Stage::send(const Address& from, std::vector<Datagram> datagrams) {
    for (Datagram& datagram : datagrams) {
        largest_datagram = std::max(largest_datagram, datagram.bytes.size());
        if (!random_.percent(loss_percent)) {
            const Time arrival = now_ + round_trip / 2 + 1ms * random_.between(-jitter_ms, jitter_ms);
            under_way_.emplace(arrival, std::pair{datagram.peer, Datagram{from, std::move(datagram.bytes)}});
        }
    }
}

} // namespace marble
