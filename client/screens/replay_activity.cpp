// Plays a replay.
#include "client/hud/replay_timeline.h"
#include "client/screens/activities.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

constexpr Ticks skip = std::chrono::seconds{5};

class ReplayActivity : public Activity {
public:
    explicit ReplayActivity(Playback playback) : replay_player_(std::move(playback)) {}

    void handle(const sf::Event& event, Desk& /*desk*/, const RenderServices& services) override {
        const std::optional<Key> pressed = pressed_key(event);
        if (pressed == key("Comma") || pressed == key(".")) {
            replay_player_.step(pressed == key(".") ? 1 : -1);
        } else if (pressed == key("Page Up") || pressed == key("Page Down")) {
            replay_player_.seek_highlight(pressed == key("Page Down") ? 1 : -1);
        } else if (pressed == key("Home") || pressed == key("End")) {
            replay_player_.seek(pressed == key("End") ? replay_player_.playback().length() : Ticks{});
        } else if (event.type == sf::Event::MouseButtonPressed) {
            scrubbing_ = scrub(services, services.locate(event.mouseButton.x, event.mouseButton.y));
        } else if (event.type == sf::Event::MouseMoved && scrubbing_) {
            scrub(services, services.locate(event.mouseMove.x, event.mouseMove.y));
        } else if (event.type == sf::Event::MouseButtonReleased) {
            scrubbing_ = false;
        }
    }

    void show(Desk& desk, const RenderServices& services, Time now) override {
        const Setup& setup = replay_player_.playback().replay().setup;
        if (!presenter_) {
            presenter_.emplace(services, setup, now);
            last_frame_ = now;
        }
        // The first player's keys work the replay, and the second's the camera.
        const LocalInput input = services.controls.steering(2);
        obey(input);
        replay_player_.update(scrubbing_ ? Time{} : now - last_frame_);
        last_frame_ = now;
        if (jumps_ != replay_player_.jumps()) {
            jumps_ = replay_player_.jumps();
            services.world.begin_round();
            presenter_->hud.forget();
        }
        const Round round = replay_player_.round();
        const MarblePoses poses = replay_player_.poses();
        const auto skins = replay_player_.room().skins();
        const FrameView frame{
            setup, round, poses, skins, {}, replay_player_.events(), replay_player_.confirmed_events()};
        const HudContext context = presenter_->draw(
            frame, round, replay_player_.room(),
            {{input[1], services.controls.was_pressed(Command::Camera)}, false, !replay_player_.is_paused()},
            now);
        presenter_->hud.draw(context, presenter_->shows_whole_map(),
                             services.controls.is_down(Command::Scores), "");
        draw_timeline(services.canvas, replay_player_, help(services.controls));
        if (services.controls.wants_menu()) {
            desk.end_activity();
        }
    }

private:
    bool scrub(const RenderServices& services, sf::Vector2f at) {
        const auto moment = moment_on_timeline(services.canvas, replay_player_, at, scrubbing_);
        if (moment) {
            replay_player_.seek(*moment);
        }
        return moment.has_value();
    }

    void obey(const LocalInput& input) {
        constexpr int push = Input::full / 2;
        const Input now{static_cast<std::int8_t>(input[0].x / push),
                        static_cast<std::int8_t>(input[0].y / push), input[0].button || input[1].button};
        const Input before = std::exchange(held_, now);
        if (now.x != 0 && before.x == 0) {
            replay_player_.seek(replay_player_.playback().position() + (now.x > 0 ? skip : -skip));
        }
        if (now.y != 0 && before.y == 0) {
            replay_player_.change_speed(now.y < 0 ? 1 : -1);
        }
        if (now.button && !before.button) {
            replay_player_.toggle_pause();
        }
    }

    std::string help(const Controls& controls) const {
        const auto key_of = [&](std::size_t player, Action action) {
            return controls.describe(player, action);
        };
        const std::string camera =
            presenter_->camera_controller().is_free()
                ? controls.describe_steering(1, 2) + ": move"
                : fmt::format("{}, {}: follow", key_of(1, Action::Left), key_of(1, Action::Right));
        return fmt::format(
            "{}: pause   {}, {}: 5 s   {}, {}: speed   Page Up, Down: marks   {}   {}: camera   Esc: leave",
            key_of(1, Action::Dash), key_of(0, Action::Left), key_of(0, Action::Right), key_of(0, Action::Up),
            key_of(0, Action::Down), camera, controls.describe(Command::Camera));
    }

    ReplayPlayer replay_player_;
    std::optional<RoundPresenter> presenter_;
    Time last_frame_{};
    int jumps_ = 0;
    bool scrubbing_ = false;
    Input held_;
};

} // namespace

Result<std::shared_ptr<Activity>> replay_activity(const std::filesystem::path& file) {
    const auto replay = load_replay(file);
    if (!replay) {
        return replay.error();
    }
    auto playback = Playback::open(*replay);
    if (!playback) {
        return Error{file.string() + ": " + playback.error().message};
    }
    return std::shared_ptr<Activity>{std::make_shared<ReplayActivity>(std::move(*playback))};
}

} // namespace marble::client
