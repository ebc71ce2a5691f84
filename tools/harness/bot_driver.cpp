#include "tools/harness/bot_driver.h"

#include "common/rules/modes.h"

#include <algorithm>
#include <utility>

namespace marble::tools {

void BotDriver::ready_up(client::Client& client) {
    const MatchState& match = client.room().match();
    const std::pair current{client.connection().sessions(), match.stage_number};
    if (readied_in_ == current || (match.stage != Stage::Lobby && match.stage != Stage::Podium)) {
        return;
    }
    for (const Slot slot : client.own_slots()) {
        readied_in_ = current;
        client.set_ready(slot, true);
    }
}

Input BotDriver::steer(client::Client& client, NavDataCache& nav_cache) {
    ready_up(client);
    const client::ClientWorld* world = client.world();
    if (world == nullptr || world->setup().is_lobby()) {
        return {};
    }
    const Setup& setup = world->setup();
    if (world_number_ != client.counters().worlds) {
        world_number_ = client.counters().worlds;
        std::weak_ptr<const NavData>& cached = nav_cache[level_hash(*setup.level).append(setup.mode->name)];
        nav_data_ = cached.expired() ? std::make_shared<const NavData>(setup) : cached.lock();
        cached = nav_data_;
        reactions_ = {};
    }
    if (input_style_ == InputStyle::Human) {
        steer_as_human(client, *world);
    } else {
        steer_as_bot(client, *world);
    }
    return through_device(wish_);
}

void BotDriver::steer_as_bot(const client::Client& client, const client::ClientWorld& world) {
    Round round = world.predicted();
    for (Slot slot = 0; !client.connection().config().predict_rivals && slot < world.setup().marbles();
         ++slot) {
        if (!world.is_own(slot)) {
            round.world.marbles[slot] = world.confirmed().world.marbles[slot];
        }
    }
    // A bot counts time in calls, and a frame may hold several ticks or none.
    const Ticks passed = std::min(round.tick - std::exchange(last_tick_, round.tick), Ticks{10});
    for (Ticks tick{}; tick < passed; ++tick) {
        wish_ = bot_.steer(round, world.setup(), *nav_data_, world.own_slots().front());
    }
}

void BotDriver::steer_as_human(const client::Client& client, const client::ClientWorld& world) {
    reactions_.see(world.predicted(), through_device(wish_), std::chrono::round<Ticks>(client.input_delay()));
    if (std::chrono::abs(world.predicted().tick - last_tick_) < key_time) {
        return;
    }
    last_tick_ = world.predicted().tick;
    const Round round = reactions_.expect(world.setup(), world.own_slots().front());
    for (Ticks tick{}; tick < key_time; ++tick) {
        wish_ = bot_.steer(round, world.setup(), *nav_data_, world.own_slots().front());
    }
}

Input BotDriver::through_device(Input wish) const {
    const auto key = [](int part) {
        return std::abs(part) < Input::full * 2 / 5 ? 0 : std::clamp(part * 3, -Input::full, Input::full);
    };
    Input input = input_style_ == InputStyle::Stick ? wish : steering(key(wish.x), key(wish.y));
    input.button = wish.button;
    return input;
}

} // namespace marble::tools
