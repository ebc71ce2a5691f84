#include "client/screens/showcase.h"

#include "client/core/easing.h"

#include <algorithm>

namespace marble {
namespace {

constexpr std::array<Look, 6> showcase_looks{{{5, 7}, {1, 1}, {3, 2}, {2, 3}, {6, 4}, {7, 5}}};
constexpr Ticks max_catch_up{10};

} // namespace

void Showcase::draw(WorldView& world, const Rotation& levels, Time now) {
    if (!match_ || match_->round().phase == Phase::Results) {
        begin(levels, world.half_view());
        world.begin_round();
    }
    std::vector<Event> events;
    for (next_tick_at_ = std::max(next_tick_at_, now - max_catch_up); next_tick_at_ <= now;
         next_tick_at_ += Ticks{1}) {
        before_ = scene_of(match_->round());
        match_->tick();
        events.insert(events.end(), match_->events().begin(), match_->events().end());
    }
    const Scene shown =
        mix(before_, scene_of(match_->round()), 1 - FractionalTicks{next_tick_at_ - now}.count());
    Shot shot = camera_.follow(std::span{shown}.first(1), match_->setup().map(), world.half_view(), Ticks{1});
    // The menu is on the left.
    shot.centre.x = shot.centre.x - times(world.half_view(), shot.zoom * 0.4).x;
    world.draw({match_->setup(), match_->round(), shown, showcase_looks, {}, events}, shot, {}, now);
}

void Showcase::begin(const Rotation& levels, Vec half_view) {
    const auto level = [&] { return levels[next_level_ % levels.size()]->setup; };
    for (std::size_t tried = 0; tried < levels.size() && !Camera::whole(level().map(), half_view); ++tried) {
        ++next_level_;
    }
    Setup setup = level();
    setup.capacity = showcase_looks.size();
    match_.emplace(setup, std::array{Skill::Normal, Skill::Hard}, next_level_++);
    while (match_->round().phase != Phase::Playing) {
        match_->tick();
    }
    before_ = scene_of(match_->round());
    camera_ = {};
}

} // namespace marble
