// Plays a replay.
#include "client/core/replay_player.h"
#include "client/hud/widgets.h"
#include "client/screens/screen_factories.h"
#include "client/ui/touch_overlay.h"
#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

constexpr Ticks skip = std::chrono::seconds{5};

class ReplayScreen : public Screen {
public:
    ReplayScreen(Playback playback, bool came_from_menu, const SoloServices& services)
        : player_(std::move(playback)), came_from_menu_(came_from_menu), services_(services),
          render_(services.render) {}

    void handle(const InputEvent& event, const Frame& frame) override {
        const std::optional<Key> pressed = event.pressed_key();
        if (pressed == key("Comma") || pressed == key(".")) {
            player_.step(pressed == key(".") ? 1 : -1);
        } else if (pressed == key("Page Up") || pressed == key("Page Down")) {
            player_.seek_highlight(pressed == key("Page Down") ? 1 : -1);
        } else if (pressed == key("Home") || pressed == key("End")) {
            player_.seek(pressed == key("End") ? player_.playback().length() : Ticks{});
        } else if (pressed == key("G") && player_.playback().replay().setup.mode->has_finish) {
            race_the_winner();
        } else if (event.kind == InputEvent::MouseDown || event.kind == InputEvent::TouchDown) {
            scrubbing_ = scrub(render_.locate(event.position));
            if (scrubbing_) {
                frame.controls.touch().release_all(); // A finger on the timeline is no stick.
            }
        } else if ((event.kind == InputEvent::MouseMove || event.kind == InputEvent::TouchMove) &&
                   scrubbing_) {
            scrub(render_.locate(event.position));
        } else if (event.kind == InputEvent::MouseUp || event.kind == InputEvent::TouchUp) {
            scrubbing_ = false;
        }
    }

    void run_frame(const Frame& frame) override {
        const Time now = frame.now;
        const Setup& setup = player_.playback().replay().setup;
        if (!presenter_) {
            presenter_.emplace(render_, setup, now);
            last_frame_ = now;
        }
        // The first player's keys work the replay, and the second's the camera.
        const LocalInput input = render_.controls.steering(2);
        obey(input);
        player_.update(scrubbing_ ? Time{} : now - last_frame_);
        last_frame_ = now;
        if (jumps_ != player_.jumps()) {
            jumps_ = player_.jumps();
            render_.world.cut();
            presenter_->hud.forget();
        }
        const Round round = player_.round();
        const MarblePoses poses = player_.poses();
        const auto skins = player_.room().skins();
        const FrameView view{setup, round, poses, skins, {}, player_.events(), player_.confirmed_events()};
        const HudContext context = presenter_->draw(
            view, round, player_.room(),
            {{input[1], render_.controls.was_pressed(Command::Camera)}, false, !player_.is_paused()}, now);
        presenter_->hud.draw(context, presenter_->shows_whole_map(),
                             render_.controls.is_down(Command::Scores));
        draw_timeline(render_.canvas, player_, help(render_.controls));
        draw_touch_controls(render_.canvas, render_.controls.touch(),
                            {TouchButton::Menu, TouchButton::Scores});
        if (render_.controls.wants_menu()) {
            frame.screens.close_scene();
            if (came_from_menu_) {
                frame.screens.open(Menu::Replays);
            }
        }
    }

private:
    void race_the_winner() const {
        const std::shared_ptr<const Replay>& replay = player_.playback().shared_replay();
        if (std::optional<Ghost> ghost = winner_of(replay)) {
            const SoloServices services = services_;
            const ScreenPtr trial = time_trial_screen(replay->setup.level, services, {}, std::move(ghost));
            services.screens.close_scene();
            services.screens.open(trial);
        } else {
            services_.notices.inform("Nobody finished this race, so there is no ghost.");
        }
    }

    bool scrub(Vec2 at) {
        const auto moment = moment_on_timeline(render_.canvas, player_, at, scrubbing_);
        if (moment) {
            player_.seek(*moment);
        }
        return moment.has_value();
    }

    void obey(const LocalInput& input) {
        constexpr int push = Input::full / 2;
        const Input now{static_cast<std::int8_t>(input[0].x / push),
                        static_cast<std::int8_t>(input[0].y / push), input[0].button || input[1].button};
        const Input before = std::exchange(held_, now);
        if (now.x != 0 && before.x == 0) {
            player_.seek(player_.playback().position() + (now.x > 0 ? skip : -skip));
        }
        if (now.y != 0 && before.y == 0) {
            player_.change_speed(now.y < 0 ? 1 : -1);
        }
        if (now.button && !before.button) {
            player_.toggle_pause();
        }
    }

    std::string help(const Controls& controls) const {
        if (controls.touch().is_in_use()) {
            return "Tap on the right: pause   Swipe on the left: 5 s, or speed";
        }
        const auto key_of = [&](std::size_t player, Action action) {
            return controls.describe(player, action);
        };
        const std::string camera =
            presenter_->camera_controller().is_free()
                ? controls.describe_steering(1, 2) + ": move"
                : fmt::format("{}, {}: follow", key_of(1, Action::Left), key_of(1, Action::Right));
        return fmt::format(
            "{}: pause   {}, {}: 5 s   {}, {}: speed   Page Up, Down: marks   {}   {}: camera   {}Esc: leave",
            key_of(1, Action::Dash), key_of(0, Action::Left), key_of(0, Action::Right), key_of(0, Action::Up),
            key_of(0, Action::Down), camera, controls.describe(Command::Camera),
            player_.playback().replay().setup.mode->has_finish ? "G: race it   " : "");
    }

    ReplayPlayer player_;
    bool came_from_menu_;
    SoloServices services_;
    const RenderServices& render_;
    std::optional<RoundPresenter> presenter_;
    Time last_frame_{};
    int jumps_ = 0;
    bool scrubbing_ = false;
    Input held_;
};

} // namespace

Result<Playback> open_replay(const std::filesystem::path& file) {
    const auto replay = load_replay(file);
    if (!replay) {
        return replay.error();
    }
    auto playback = Playback::open(*replay);
    if (!playback) {
        return Error{file.string() + ": " + playback.error().message};
    }
    return playback;
}

ScreenPtr replay_screen(Playback playback, bool came_from_menu, const SoloServices& services) {
    return std::make_shared<ReplayScreen>(std::move(playback), came_from_menu, services);
}

} // namespace marble::client
