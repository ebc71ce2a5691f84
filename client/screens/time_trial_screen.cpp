// Runs a time trial, and keeps the best run.
#include "client/hud/match_hud.h"
#include "client/hud/messages.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/gold_ghost.h"
#include "client/store/replay_store.h"
#include "client/ui/touch_overlay.h"
#include "common/lint/lint.h"
#include "common/transport/clock.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

std::optional<TrialRun> load_best_run(const Level& level, Notices& notices) {
    const auto store = ReplayStore::of_user();
    const auto best = store ? store->best_run(level) : store.error();
    notices.report(best ? std::nullopt : std::optional{best.error()});
    return best ? *best : std::nullopt;
}

PlayerInfo first_player(const Launcher& launcher) {
    const PlayerSettings player = launcher.player(0);
    return {player.name, player.skin};
}

class TimeTrialScreen : public Screen {
public:
    TimeTrialScreen(const std::shared_ptr<const Level>& level, const SoloServices& services, TrialExits exits,
                    std::optional<Ghost> ghost)
        : services_(services), render_(services.render), exits_(std::move(exits)),
          trial_(level, first_player(services.launcher), load_best_run(*level, services.notices)),
          medals_(level->medals), is_ghost_chosen_(ghost.has_value()) {
        trial_.race_against(std::move(ghost));
        search_.start([level, search = std::optional<GoldGhostSearch>{}]() mutable {
            GoldGhostSearch& running = search ? *search : search.emplace(level);
            return running.step() ? std::nullopt : std::make_optional(running.ghost());
        });
    }

    void handle(const InputEvent& event, const Frame& frame) override {
        const std::optional<Key> pressed = event.pressed_key();
        const auto steers_with = [&](Key shortcut) {
            const Key one = render_.controls.layout().position_of(shortcut);
            return std::ranges::count(render_.settings.players[0].keys, one) +
                       std::ranges::count(render_.settings.players[1].keys, one) >
                   0;
        };
        if (!pressed || steers_with(*pressed) || frame.screens.page()) {
            return;
        }
        if (pressed == key("Enter") && is_over() && exits_.next) {
            wants_next_ = true;
        } else if (pressed == key("R") || pressed == key("Backspace") || pressed == key("Enter")) {
            presenter_.reset();
        }
    }

    void run_frame(const Frame& frame) override {
        const Time now = frame.now;
        const bool paused = frame.screens.page() != nullptr;
        take_gold_ghost();
        Input input = paused ? Input{} : render_.controls.steering(1)[0];
        // A tap on the right is a dash, also when it is meant for a button.
        const bool dashes = input.button && !dash_was_down_ && !render_.controls.touch().is_in_use();
        dash_was_down_ = input.button;
        if (!presenter_ || (is_over() && dashes && now - ran_until_ > std::chrono::milliseconds{500})) {
            trial_.restart(wall_now());
            if (!is_ghost_chosen_) {
                trial_.race_against(trial_.best() ? std::nullopt : gold_ghost_);
            }
            presenter_.emplace(render_, trial_.setup(), now);
            last_frame_ = now;
            is_dash_stale_ = true;
        }
        // The dash that starts again is no first push.
        is_dash_stale_ = is_dash_stale_ && input.button;
        input.button = input.button && !is_dash_stale_;
        play(input, paused || !frame.controls.has_focus() ? Time{} : now - last_frame_, now);
        const std::vector<Rect> buttons = draw(paused, now);
        if (!paused) {
            obey(frame, buttons);
        }
    }

    void skip_frame(Time now) override { last_frame_ = now; }

private:
    bool is_over() const { return trial_.round().phase == Phase::Results; }

    void take_gold_ghost() {
        if (auto found = search_.take(); found && *found) {
            gold_ghost_ = std::move(*found);
            medals_ = medals_.value_or(suggest_medals(*gold_ghost_->run.time));
            if (trial_.rival() == nullptr) {
                trial_.race_against(gold_ghost_);
            }
        }
    }

    void play(Input input, Time elapsed, Time now) {
        const bool was_over = is_over();
        trial_.update(input, elapsed);
        last_frame_ = now;
        if (was_over) {
            return;
        }
        ran_until_ = now;
        const std::optional<Ticks> time = is_over() ? trial_.run().time : std::nullopt;
        if (const auto medal = time && medals_ ? medal_for(*time, *medals_) : std::nullopt) {
            render_.audio.play({Cue::Fanfare, 0.7F});
            if (exits_.on_medal) {
                exits_.on_medal(*medal);
            }
        }
        if (const auto best = trial_.take_new_best()) {
            const auto store = ReplayStore::of_user();
            if (const auto error = store ? store->save_best(*trial_.setup().level, *best) : store.error()) {
                services_.notices.warn("Your best run was not saved: " + error->message);
            }
        }
    }

    /// Draws the frame, and returns the boxes of the buttons: for again, for the menu, and for next if there
    /// is one.
    std::vector<Rect> draw(bool paused, Time now) {
        const MarblePoses poses = trial_.poses();
        const auto skins = trial_.room().skins();
        const std::array own{TimeTrial::runner};
        const FrameView frame{trial_.setup(), trial_.round(), poses, skins, own, trial_.events()};
        const HudContext context =
            presenter_->draw(frame, trial_.round(), trial_.room(), {{}, false, !paused}, now);
        if (paused) {
            return {};
        }
        if (!is_over()) {
            presenter_->hud.draw_guides(context, presenter_->shows_whole_map());
        }
        draw_stopwatch(render_.canvas, trial_, medals_,
                       std::chrono::duration<float>{now - ran_until_}.count());
        const TouchControls& touch = render_.controls.touch();
        const auto if_keys = [&](const char* text) { return touch.is_in_use() ? "" : text; };
        if (is_over()) {
            std::vector<HudButton> buttons{{"Again", if_keys("R")}, {"Menu", if_keys("Esc")}};
            if (exits_.next) {
                buttons.push_back({"Next", if_keys("Enter"), true});
            }
            return draw_buttons(render_.canvas, buttons);
        }
        draw_touch_controls(render_.canvas, touch, {TouchButton::Menu, TouchButton::Dash});
        if (trial_.round().phase < Phase::Playing) {
            draw_hints(render_.canvas,
                       std::array{fmt::format(
                           "The clock starts when you push{}",
                           if_keys("   \u00b7   R: start again   \u00b7   Esc: menu and ghosts"))});
        }
        return {};
    }

    void obey(const Frame& frame, std::span<const Rect> buttons) {
        const std::optional<Vec2> click = frame.controls.click();
        const auto is_clicked = [&](std::size_t button) {
            return click && button < buttons.size() && buttons[button].contains(render_.locate(*click));
        };
        if (is_clicked(0)) {
            frame.controls.mouse().release_all();
            presenter_.reset();
        } else if (is_clicked(1) || frame.controls.wants_menu()) {
            frame.screens.open(menu_page());
        } else if (is_clicked(2) || wants_next_) {
            leave_for(exits_.next)();
        }
    }

    /// Returns an action that closes this screen, and so must not refer to it.
    std::function<void()> leave_for(const std::function<void()>& open) const {
        return [&screens = services_.screens, open] {
            screens.close_scene();
            open();
        };
    }

    ScreenPtr menu_page() {
        ScreenStack& screens = services_.screens;
        std::vector<PageOption> options{{"Back to the run"},
                                        {"Start again", "", [this] { presenter_.reset(); }}};
        if (is_over() && exits_.next) {
            options.front() = {"Next", "", leave_for(exits_.next)};
        }
        options.push_back({"Ghost",
                           trial_.rival() != nullptr ? trial_.room().seat(TimeTrial::ghost).name : "none yet",
                           [this, &screens] {
                               screens.open(menu_page());
                               screens.open(ghosts_page());
                           }});
        options.push_back({"Settings", "", [this, &screens] {
                               screens.open(menu_page());
                               screens.open(Menu::Settings);
                           }});
        options.push_back(
            {"Leave", "", leave_for([&screens, menu = exits_.leaves_to] { screens.open(menu); })});
        return question_page(trial_.setup().level->name, "", std::move(options));
    }

    ScreenPtr ghosts_page() {
        std::vector<PageOption> options;
        const auto offer = [&](const std::string& name, Ticks time, const std::optional<Ghost>& ghost) {
            options.push_back({name, format_seconds(time), [this, ghost] {
                                   trial_.race_against(ghost);
                                   is_ghost_chosen_ = true;
                                   services_.screens.close_pages();
                                   presenter_.reset();
                               }});
        };
        if (const auto time = trial_.best() ? trial_.best()->time : trial_.run().time) {
            offer("Your best", std::min(*time, trial_.run().time.value_or(*time)), std::nullopt);
        }
        const auto store = ReplayStore::of_user();
        std::vector<Ghost> ghosts = store ? store->ghosts_on(*trial_.setup().level) : std::vector<Ghost>{};
        if (gold_ghost_) {
            ghosts.insert(ghosts.begin(), *gold_ghost_);
        }
        for (const Ghost& ghost : ghosts) {
            offer(ghost.name, *ghost.run.time, ghost);
        }
        options.push_back({"Back"});
        return question_page(
            "Race against",
            "The winners of your saved replays of this level are here too, such as a server's record.",
            std::move(options));
    }

    SoloServices services_;
    const RenderServices& render_;
    TrialExits exits_;
    TimeTrial trial_;
    std::optional<Medals> medals_;
    bool is_ghost_chosen_;
    BackgroundTask<std::optional<Ghost>> search_;
    std::optional<Ghost> gold_ghost_;
    /// There is no presenter when the run is to start again.
    std::optional<RoundPresenter> presenter_;
    Time last_frame_{};
    Time ran_until_{};
    bool dash_was_down_ = true;
    bool is_dash_stale_ = true;
    bool wants_next_ = false;
};

} // namespace

ScreenPtr time_trial_screen(const std::shared_ptr<const Level>& level, const SoloServices& services,
                            TrialExits exits, std::optional<Ghost> ghost) {
    return std::make_shared<TimeTrialScreen>(level, services, std::move(exits), std::move(ghost));
}

} // namespace marble::client
