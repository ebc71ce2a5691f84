#include "client/screens/attract_mode.h"

#include "client/core/easing.h"

#include <algorithm>

namespace marble::client {
namespace {

constexpr std::array<Skin, 6> attract_skins{{{5, 7}, {1, 1}, {3, 2}, {2, 3}, {6, 4}, {7, 5}}};
constexpr Ticks max_catch_up{10};

} // namespace

void AttractMode::draw(WorldView& world, const server::Rotation& levels, Time now) {
    if (!match_ || match_->round().phase == Phase::Results) {
        begin(levels, world.half_view());
        world.begin_round();
    }
    std::vector<Event> events;
    for (next_tick_at_ = std::max(next_tick_at_, now - max_catch_up); next_tick_at_ <= now;
         next_tick_at_ += Ticks{1}) {
        before_ = poses_of(match_->round());
        match_->tick();
        events.insert(events.end(), match_->events().begin(), match_->events().end());
    }
    const MarblePoses shown =
        mix(before_, poses_of(match_->round()), 1 - FractionalTicks{next_tick_at_ - now}.count());
    CameraPose camera_pose =
        camera_.follow(std::span{shown}.first(1), match_->setup().map(), world.half_view(), Ticks{1});
    // The menu is on the left.
    camera_pose.centre.x = camera_pose.centre.x - times(world.half_view(), camera_pose.zoom * 0.4).x;
    world.draw({match_->setup(), match_->round(), shown, attract_skins, {}, events}, camera_pose, {}, now);
}

void AttractMode::begin(const server::Rotation& levels, Vec half_view) {
    const auto level = [&] { return levels[next_level_ % levels.size()]->setup; };
    for (std::size_t tried = 0; tried < levels.size() && !Camera::whole(level().map(), half_view); ++tried) {
        ++next_level_;
    }
    Setup setup = level();
    setup.capacity = attract_skins.size();
    match_.emplace(setup, std::array{Skill::Normal, Skill::Hard}, next_level_++);
    while (match_->round().phase != Phase::Playing) {
        match_->tick();
    }
    before_ = poses_of(match_->round());
    camera_ = {};
}

} // namespace marble::client
