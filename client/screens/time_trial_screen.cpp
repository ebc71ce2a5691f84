// Runs a time trial and keeps the best run, and lists the levels that have one.
#include "client/hud/messages.h"
#include "client/hud/widgets.h"
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "client/store/replay_store.h"
#include "client/ui/touch_overlay.h"
#include "common/bots/solve.h"
#include "common/lint/lint.h"
#include "common/net/format_result.h"
#include "common/transport/clock.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

Result<std::optional<TrialRun>> best_run_on(const Level& level) {
    const auto store = ReplayStore::of_user();
    return store ? store->best_run(level) : store.error();
}

std::string describe_best(const Level& level) {
    const auto best = best_run_on(level);
    if (!best || !*best) {
        return "no time yet";
    }
    const Ticks time = *(*best)->time;
    const auto medal = level.medals ? medal_for(time, *level.medals) : std::nullopt;
    return medal ? fmt::format("{}  \u00b7  {}", medal_names[*medal], format_seconds(time))
                 : format_seconds(time);
}

class TimeTrialScreen : public Screen {
public:
    TimeTrialScreen(const std::shared_ptr<const Level>& level, const PlayerInfo& player,
                    std::optional<TrialRun> best, Notices& notices, const RenderServices& render)
        : trial_(level, player, std::move(best)), notices_(notices), render_(render), medals_(level->medals) {
        if (!medals_) {
            // A level that names no medal times gets them from a bot's run.
            bot_run_.start([level, solver = std::optional<Solver>{}]() mutable {
                Solver& running = solver ? *solver : solver.emplace(*level);
                return running.step() ? std::nullopt : std::make_optional(running.time());
            });
        }
    }

    void handle(const InputEvent& event, const Frame& frame) override {
        const std::optional<Key> pressed = event.pressed_key();
        const auto steers_with = [&](Key shortcut) {
            const Key one = render_.controls.layout().position_of(shortcut);
            return std::ranges::count(render_.settings.players[0].keys, one) +
                       std::ranges::count(render_.settings.players[1].keys, one) >
                   0;
        };
        if ((pressed == key("R") || pressed == key("Backspace") || pressed == key("Enter")) &&
            !steers_with(*pressed) && !frame.screens.page()) {
            presenter_.reset();
        }
    }

    void run_frame(const Frame& frame) override {
        const Time now = frame.now;
        const bool paused = frame.screens.page() != nullptr;
        if (const auto bot_time = bot_run_.take(); bot_time && *bot_time) {
            medals_ = suggest_medals(**bot_time);
        }
        const Input input = paused ? Input{} : render_.controls.steering(1)[0];
        const bool wants_more =
            trial_.round().phase == Phase::Results && trial_.round().phase_age > Ticks{50} && input.button;
        if (!presenter_ || wants_more) {
            trial_.restart(wall_now());
            presenter_.emplace(render_, trial_.setup(), now);
            last_frame_ = now;
        }
        trial_.update(input, paused || !frame.controls.has_focus() ? Time{} : now - last_frame_);
        last_frame_ = now;
        if (const auto best = trial_.take_new_best()) {
            const auto replay_store = ReplayStore::of_user();
            if (const auto error = replay_store ? replay_store->save_best(*trial_.setup().level, *best)
                                                : replay_store.error()) {
                notices_.warn("Your best run was not saved: " + error->message);
            }
        }
        draw(paused, now);
        if (!paused && frame.controls.wants_menu()) {
            const auto leave = [&screens = frame.screens] {
                screens.close_scene();
                screens.open(Menu::TimeTrials);
            };
            frame.screens.open(question_page("Paused", "",
                                             {{"Back to the run"},
                                              {"Start again", "", [this] { presenter_.reset(); }},
                                              {"Leave", "", leave}}));
        }
    }

    void skip_frame(Time now) override { last_frame_ = now; }

private:
    void draw(bool paused, Time now) {
        const MarblePoses poses = trial_.poses();
        const auto skins = trial_.room().skins();
        const std::array own{TimeTrial::runner};
        const FrameView frame{trial_.setup(), trial_.round(), poses, skins, own, trial_.events()};
        const HudContext context =
            presenter_->draw(frame, trial_.round(), trial_.room(), {{}, false, !paused}, now);
        if (paused) {
            return;
        }
        presenter_->hud.draw_guides(context, presenter_->shows_whole_map());
        draw_stopwatch(render_.canvas, trial_, medals_);
        const TouchControls& touch = render_.controls.touch();
        draw_touch_controls(render_.canvas, touch, {TouchButton::Menu, TouchButton::Dash});
        if (touch.is_in_use() && trial_.round().phase == Phase::Results) {
            draw_hints(render_.canvas, std::array<std::string, 1>{"Dash to start again"});
        } else if (!touch.is_in_use() && trial_.round().phase != Phase::Playing) {
            draw_hints(render_.canvas, std::array<std::string, 1>{
                                           "R or Enter: start again, at any time   \u00b7   Esc: menu"});
        }
    }

    TimeTrial trial_;
    Notices& notices_;
    const RenderServices& render_;
    std::optional<Medals> medals_;
    BackgroundTask<std::optional<Ticks>> bot_run_;
    /// There is no presenter when the run is to start again.
    std::optional<RoundPresenter> presenter_;
    Time last_frame_{};
};

} // namespace

ScreenPtr time_trials_page(const LevelLibrary& levels, const PlayOptions& options, ScreenStack& screens,
                           Notices& notices, const RenderServices& render) {
    server::Levels races;
    std::vector<Card> cards;
    for (const auto& entry : levels.with_extras()) {
        if (const std::shared_ptr<const Level>& level = entry->setup.level; entry->setup.mode->has_finish) {
            races.push_back(level);
            cards.push_back({level->name, describe_best(*level),
                             render.pictures.picture_of(level->name, entry->preview)});
        }
    }
    return make_page("Time trial", [&, races, cards](Form& form, const Frame& /*frame*/) {
        form.note("Alone against the clock, and the ghost of your best run.");
        const std::optional<std::size_t> chosen = form.cards(cards, form.columns_of(150), 150);
        if (form.back()) {
            screens.close_page();
        } else if (chosen) {
            const auto best = best_run_on(*races[*chosen]);
            if (!best) {
                notices.report(best.error());
            }
            const PlayerSettings& player = render.settings.players[0];
            screens.open(std::make_shared<TimeTrialScreen>(
                races[*chosen], PlayerInfo{options.name.value_or(player.name), player.skin},
                best ? *best : std::nullopt, notices, render));
        }
    });
}

} // namespace marble::client
