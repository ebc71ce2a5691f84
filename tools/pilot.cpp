#include "tools/pilot.h"

#include "common/rules/modes.h"

#include <algorithm>
#include <utility>

namespace marble {

Input Pilot::steer(const Client& client, SurveyCache& surveys) {
    const Game* game = client.game();
    if (game == nullptr) {
        return {};
    }
    const Setup& setup = game->setup();
    if (std::exchange(game_, client.counters().games) != client.counters().games) {
        std::weak_ptr<const Survey>& cached = surveys[level_hash(*setup.level).append(setup.mode->name)];
        survey_ = cached.expired() ? std::make_shared<const Survey>(setup) : cached.lock();
        cached = survey_;
    }
    // A bot counts time in calls, and a frame may hold several ticks or none.
    Round round = game->predicted();
    for (Slot slot = 0; !client.link().config().predict_rivals && slot < setup.marbles(); ++slot) {
        round.world.marbles[slot] =
            game->is_own(slot) ? round.world.marbles[slot] : game->confirmed().world.marbles[slot];
    }
    const Ticks passed = std::min(round.tick - std::exchange(last_tick_, round.tick), Ticks{10});
    for (Ticks tick{}; tick < passed; ++tick) {
        input_ = bot_.steer(round, setup, *survey_, game->own_slots().front());
    }
    const auto key = [](int part) {
        return std::abs(part) < Input::full * 2 / 5 ? 0 : std::clamp(part * 3, -Input::full, Input::full);
    };
    Input input = hands_ == Hands::Keys ? steering(key(input_.x), key(input_.y)) : input_;
    input.button = input_.button;
    return input;
}

} // namespace marble
