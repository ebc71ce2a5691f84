// Plays a replay, and lists those that can be played.
#include "client/core/replay_player.h"
#include "client/hud/widgets.h"
#include "client/platform/browser.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/replay_store.h"
#include "client/ui/touch_overlay.h"
#include "common/text/escape.h"
#include "common/text/names.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

constexpr Ticks skip = std::chrono::seconds{5};

class ReplayScreen : public Screen {
public:
    ReplayScreen(Playback playback, bool came_from_menu, const RenderServices& render)
        : player_(std::move(playback)), came_from_menu_(came_from_menu), render_(render) {}

    void handle(const InputEvent& event, const Frame& frame) override {
        const std::optional<Key> pressed = event.pressed_key();
        if (pressed == key("Comma") || pressed == key(".")) {
            player_.step(pressed == key(".") ? 1 : -1);
        } else if (pressed == key("Page Up") || pressed == key("Page Down")) {
            player_.seek_highlight(pressed == key("Page Down") ? 1 : -1);
        } else if (pressed == key("Home") || pressed == key("End")) {
            player_.seek(pressed == key("End") ? player_.playback().length() : Ticks{});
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
            render_.world.begin_round();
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
            "{}: pause   {}, {}: 5 s   {}, {}: speed   Page Up, Down: marks   {}   {}: camera   Esc: leave",
            key_of(1, Action::Dash), key_of(0, Action::Left), key_of(0, Action::Right), key_of(0, Action::Up),
            key_of(0, Action::Down), camera, controls.describe(Command::Camera));
    }

    ReplayPlayer player_;
    bool came_from_menu_;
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

ScreenPtr replay_screen(Playback playback, bool came_from_menu, const RenderServices& render) {
    return std::make_shared<ReplayScreen>(std::move(playback), came_from_menu, render);
}

ScreenPtr replays_page(const LevelLibrary& levels, ScreenStack& screens, Notices& notices,
                       const RenderServices& render) {
    constexpr std::size_t most_listed = 200;
    const auto store = ReplayStore::of_user();
    if (!store) {
        return question_page("Replays", store.error().message, {{"Back"}});
    }
    const auto watch = [&](const std::filesystem::path& file) {
        return [&screens, &notices, &render, file] {
            if (auto playback = open_replay(file)) {
                screens.open(replay_screen(std::move(*playback), true, render));
            } else {
                notices.report(playback.error());
                screens.open(Menu::Replays);
            }
        };
    };
    std::vector<PageOption> options;
    for (const std::filesystem::path& file : store->saved()) {
        if (options.size() < most_listed) {
            options.push_back({sanitize_text(file.stem().string(), max_level_name), "", watch(file)});
        }
    }
    for (const auto& entry : levels.with_extras()) {
        const Level& level = *entry->setup.level;
        if (std::error_code unused;
            entry->setup.mode->has_finish && std::filesystem::exists(store->best_file(level), unused)) {
            options.push_back({level.name, "your best time trial", watch(store->best_file(level))});
        }
    }
    options.push_back({"Back"});
    return question_page("Replays",
                         "The menu in a game, or F6, saves the round that has just ended. They are kept in " +
                             (is_browser ? "this browser, which has room for the latest quarter of an hour "
                                           "or so. Older ones make way."
                                         : printable(store->folder().string())),
                         std::move(options));
}

} // namespace marble::client
