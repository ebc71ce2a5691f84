#include "client/core/director.h"

#include "common/rules/standings.h"

#include <utility>

namespace marble {

Shot Director::shoot(const Sight& sight, Wishes wishes, Vec half_view, Time elapsed) {
    std::vector<DrawnMarble> own;
    for (const Slot slot : sight.own) {
        if (is_in_play(sight.scene[slot].state)) {
            own.push_back(sight.scene[slot]);
        }
    }
    const bool was_spectating = is_spectating();
    idle_for_ = own.empty() ? idle_for_ + elapsed : Time{};
    if (was_spectating != is_spectating()) {
        camera_.change_subject();
    }
    const int way = wishes.steering.x / (Input::full / 2);
    const bool pushed = std::exchange(last_way_, way) == 0;
    free_ = free_ != (wishes.toggle_free && is_spectating());
    if (is_free()) {
        return camera_.roam(wishes.steering, sight.setup.map(), elapsed);
    }
    if (is_spectating()) {
        subject_for_ += elapsed;
        choose_subject(sight, pushed ? way : 0);
        own.assign(subject_ ? 1 : 0, sight.scene[subject_.value_or(0)]);
    }
    if (!own.empty()) {
        shown_ = std::move(own);
    } else if (shown_.empty()) {
        shown_ = {{.position = sight.setup.layout->start_places.front(),
                   .velocity = {},
                   .state = MarbleState::Rolling}};
    }
    return camera_.follow(shown_, sight.setup.map(), half_view, elapsed);
}

/// The ball or the leader; or whom the spectator steps to, for as long as that one is in play.
void Director::choose_subject(const Sight& sight, int way) {
    std::vector<Slot> order = standings(sight.round, sight.setup);
    order.insert(order.begin(), sight.round.ball());
    std::erase_if(order, [&](Slot slot) { return !is_in_play(sight.scene[slot].state); });
    const auto now = std::find(order.begin(), order.end(), subject_);
    const std::optional<Slot> before = subject_;
    if (now == order.end() || (way == 0 && !chosen_ && subject_for_ >= least_stay)) {
        subject_ = order.empty() ? std::nullopt : std::optional{order.front()};
        chosen_ = false;
    } else if (way != 0) {
        chosen_ = true;
        subject_ = order[(static_cast<std::size_t>(now - order.begin()) + (way > 0 ? 1 : order.size() - 1)) %
                         order.size()];
    }
    if (subject_ != before) {
        subject_for_ = {};
        camera_.change_subject();
    }
}

} // namespace marble
