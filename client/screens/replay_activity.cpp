// Plays a replay.
#include "client/hud/timeline.h"
#include "client/screens/activities.h"

#include <fmt/core.h>

namespace marble {
namespace {

constexpr Ticks skip = std::chrono::seconds{5};

class ReplayActivity : public Activity {
public:
    explicit ReplayActivity(Playback playback) : viewing_(std::move(playback)) {}

    void handle(const sf::Event& event, Desk& /*desk*/, const Props& props) override {
        const std::optional<Key> pressed = pressed_key(event);
        if (pressed == key("Comma") || pressed == key(".")) {
            viewing_.step(pressed == key(".") ? 1 : -1);
        } else if (pressed == key("Page Up") || pressed == key("Page Down")) {
            viewing_.seek_highlight(pressed == key("Page Down") ? 1 : -1);
        } else if (pressed == key("Home") || pressed == key("End")) {
            viewing_.seek(pressed == key("End") ? viewing_.playback().length() : Ticks{});
        } else if (event.type == sf::Event::MouseButtonPressed) {
            scrubbing_ = scrub(props, props.locate(event.mouseButton.x, event.mouseButton.y));
        } else if (event.type == sf::Event::MouseMoved && scrubbing_) {
            scrub(props, props.locate(event.mouseMove.x, event.mouseMove.y));
        } else if (event.type == sf::Event::MouseButtonReleased) {
            scrubbing_ = false;
        }
    }

    void show(Desk& desk, const Props& props, Time now) override {
        const Setup& setup = viewing_.playback().replay().setup;
        if (!show_) {
            show_.emplace(props, setup, now);
            last_frame_ = now;
        }
        // The first player's keys work the replay, and the second's the camera.
        const LocalInput input = props.controls.steering(2);
        obey(input);
        viewing_.update(scrubbing_ ? Time{} : now - last_frame_);
        last_frame_ = now;
        if (std::exchange(jumps_, viewing_.jumps()) != viewing_.jumps()) {
            props.world.begin_round();
            show_->hud.forget();
        }
        const Round round = viewing_.round();
        const Scene scene = viewing_.scene();
        const auto looks = viewing_.company().looks();
        const Sight sight{setup, round, scene, looks, {}, viewing_.events(), viewing_.news()};
        const Board board = show_->draw(
            sight, round, viewing_.company(),
            {{input[1], props.controls.was_pressed(Command::Camera)}, false, !viewing_.is_paused()}, now);
        show_->hud.draw(board, show_->shows_whole_map(), props.controls.is_down(Command::Scores), "");
        draw_timeline(props.canvas, viewing_, help(props.controls));
        if (props.controls.wants_menu()) {
            desk.end_activity();
        }
    }

private:
    bool scrub(const Props& props, sf::Vector2f at) {
        const auto moment = moment_on_timeline(props.canvas, viewing_, at, scrubbing_);
        if (moment) {
            viewing_.seek(*moment);
        }
        return moment.has_value();
    }

    void obey(const LocalInput& input) {
        constexpr int push = Input::full / 2;
        const Input now{static_cast<std::int8_t>(input[0].x / push),
                        static_cast<std::int8_t>(input[0].y / push), input[0].button || input[1].button};
        const Input before = std::exchange(held_, now);
        if (now.x != 0 && before.x == 0) {
            viewing_.seek(viewing_.playback().position() + (now.x > 0 ? skip : -skip));
        }
        if (now.y != 0 && before.y == 0) {
            viewing_.change_speed(now.y < 0 ? 1 : -1);
        }
        if (now.button && !before.button) {
            viewing_.toggle_pause();
        }
    }

    std::string help(const Controls& controls) const {
        const auto key_of = [&](std::size_t player, Action action) {
            return controls.describe(player, action);
        };
        const std::string camera =
            show_->director().is_free()
                ? controls.describe_steering(1, 2) + ": move"
                : fmt::format("{}, {}: follow", key_of(1, Action::Left), key_of(1, Action::Right));
        return fmt::format(
            "{}: pause   {}, {}: 5 s   {}, {}: speed   Page Up, Down: marks   {}   {}: camera   Esc: leave",
            key_of(1, Action::Dash), key_of(0, Action::Left), key_of(0, Action::Right), key_of(0, Action::Up),
            key_of(0, Action::Down), camera, controls.describe(Command::Camera));
    }

    Viewing viewing_;
    std::optional<RoundShow> show_;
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

} // namespace marble
