// The attract mode: bots that play behind the menu.
#include "client/screens/screen_factories.h"
#include "common/bots/bot_match.h"

namespace marble::client {

namespace {

constexpr std::array<Skin, 6> attract_skins{{{5, 7}, {1, 1}, {3, 2}, {2, 3}, {6, 4}, {7, 5}}};

class AttractScreen : public Screen {
public:
    AttractScreen(LevelLibrary& levels, const RenderServices& render) : levels_(levels), render_(render) {}

    void run_frame(const Frame& frame) override {
        constexpr Ticks max_catch_up{10};
        WorldView& world = render_.world;
        render_.audio.roll({}, 1);
        render_.audio.music.request({});
        levels_.finish_loading();
        // The menu gets the first frame to itself, and so does not wait for a theme to be painted.
        const bool is_first_frame = std::exchange(is_new_, false);
        if (is_first_frame || levels_.all().empty()) {
            return;
        }
        if (!match_ || match_->round().phase == Phase::Results) {
            begin_match(levels_.all(), world.half_view());
            world.cut();
        }
        std::vector<Event> events;
        for (next_tick_at_ = std::max(next_tick_at_, frame.now - max_catch_up); next_tick_at_ <= frame.now;
             next_tick_at_ += Ticks{1}) {
            before_ = poses_of(match_->round());
            match_->tick();
            events.insert(events.end(), match_->events().begin(), match_->events().end());
        }
        const MarblePoses shown =
            mix(before_, poses_of(match_->round()), 1 - FractionalTicks{next_tick_at_ - frame.now}.count());
        CameraPose pose =
            camera_.follow(std::span{shown}.first(1), match_->setup().map(), world.half_view(), Ticks{1});
        // The menu is on the left.
        pose.centre.x = pose.centre.x - times(world.half_view(), pose.zoom * 0.4).x;
        const FrameView view{match_->setup(), match_->round(), shown, attract_skins, {}, events};
        const WorldView::Options options = render_.view_options();
        world.update(view, options, frame.now);
        world.draw(view, pose, options);
    }

private:
    /// Begins a match on the next of the `levels` that fits on the screen and has objects.
    void begin_match(const server::Rotation& levels, Vec half_view) {
        const auto level = [&] { return levels[next_level_ % levels.size()]->setup; };
        const auto is_showy = [&](const Setup& one) {
            return Camera::whole(one.map(), half_view) && one.map().has_objects();
        };
        for (std::size_t tried = 0; tried < levels.size() && !is_showy(level()); ++tried) {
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

    LevelLibrary& levels_;
    const RenderServices& render_;
    std::optional<BotMatch> match_;
    std::size_t next_level_ = 0;
    MarblePoses before_;
    Time next_tick_at_{};
    Camera camera_;
    bool is_new_ = true;
};

} // namespace

ScreenPtr attract_screen(LevelLibrary& levels, const RenderServices& render) {
    return std::make_shared<AttractScreen>(levels, render);
}

} // namespace marble::client
