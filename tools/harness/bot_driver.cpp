#include "tools/harness/bot_driver.h"

#include "common/rules/modes.h"

#include <algorithm>
#include <utility>

namespace marble::tools {

Input BotDriver::steer(const client::Client& client, NavDataCache& nav_cache) {
    const client::ClientWorld* world = client.world();
    if (world == nullptr) {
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
