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
    }
    // A bot counts time in calls, and a frame may hold several ticks or none.
    Round round = world->predicted();
    for (Slot slot = 0; !client.connection().config().predict_rivals && slot < setup.marbles(); ++slot) {
        if (!world->is_own(slot)) {
            round.world.marbles[slot] = world->confirmed().world.marbles[slot];
        }
    }
    const Ticks passed = std::min(round.tick - std::exchange(last_tick_, round.tick), Ticks{10});
    for (Ticks tick{}; tick < passed; ++tick) {
        input_ = bot_.steer(round, setup, *nav_data_, world->own_slots().front());
    }
    const auto key = [](int part) {
        return std::abs(part) < Input::full * 2 / 5 ? 0 : std::clamp(part * 3, -Input::full, Input::full);
    };
    Input input = input_style_ == InputStyle::Keys ? steering(key(input_.x), key(input_.y)) : input_;
    input.button = input_.button;
    return input;
}

} // namespace marble::tools
