// Runs a time trial, and keeps the best.
#include "client/hud/messages.h"
#include "client/hud/time_trial_hud.h"
#include "client/screens/activities.h"
#include "client/screens/medal_search.h"
#include "client/screens/pages.h"
#include "common/udp/clock.h"

namespace marble::client {
namespace {

class TrialActivity : public Activity {
public:
    TrialActivity(const std::shared_ptr<const Level>& level, const PlayerInfo& player_info,
                  std::optional<TrialRun> best)
        : trial_(level, player_info, std::move(best)), search_(level) {}

    void handle(const sf::Event& event, Desk& /*desk*/, const RenderServices& services) override {
        const std::optional<Key> pressed = pressed_key(event);
        const auto steers_with = [&](Key shortcut) {
            const Key one = services.controls.layout().position_of(shortcut);
            return std::ranges::count(services.settings.players[0].keys, one) +
                       std::ranges::count(services.settings.players[1].keys, one) >
                   0;
        };
        if ((pressed == key("R") || pressed == key("Backspace") || pressed == key("Enter")) &&
            !steers_with(*pressed)) {
            presenter_.reset();
        }
    }

    void show(Desk& desk, const RenderServices& services, Time now) override {
        const bool paused = desk.top_page() != nullptr;
        const Input input = paused ? Input{} : services.controls.steering(1)[0];
        const bool wants_more =
            trial_.round().phase == Phase::Results && trial_.round().phase_age > Ticks{50} && input.button;
        if (!presenter_ || wants_more) {
            trial_.restart(wall_now());
            presenter_.emplace(services, trial_.setup(), now);
            last_frame_ = now;
        }
        trial_.update(input, paused ? Time{} : now - last_frame_);
        last_frame_ = now;
        if (const auto best = trial_.take_new_best()) {
            const auto replay_store = Desk::replay_store();
            if (const auto error = replay_store ? replay_store->save_best(*trial_.setup().level, *best)
                                                : replay_store.error()) {
                desk.warn("Your best run was not saved: " + error->message);
            }
        }
        draw(services, paused, now);
        if (!paused && services.controls.wants_menu()) {
            desk.open(question_page("Paused", "",
                                    {{"Back to the run", "", {}},
                                     {"Start again", "", [this](Desk& /*desk*/) { presenter_.reset(); }},
                                     {"Leave", "", &Desk::end_activity}}));
        }
    }

private:
    void draw(const RenderServices& services, bool paused, Time now) {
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
        draw_stopwatch(services.canvas, trial_, search_.medals());
        if (trial_.round().phase != Phase::Playing) {
            draw_hints(services.canvas, std::array<std::string, 1>{
                                            "R or Enter: start again, at any time   \u00b7   Esc: menu"});
        }
    }

    TimeTrial trial_;
    MedalSearch search_;
    /// Nothing when the run is to start again.
    std::optional<RoundPresenter> presenter_;
    Time last_frame_{};
};

} // namespace

std::shared_ptr<Activity> trial_activity(const std::shared_ptr<const Level>& level, Desk& desk) {
    const auto replay_store = Desk::replay_store();
    const auto best = replay_store ? replay_store->best_run(*level) : replay_store.error();
    if (!best) {
        desk.warn(best.error().message);
    }
    const PlayerSettings& player = desk.settings.players[0];
    return std::make_shared<TrialActivity>(
        level, PlayerInfo{desk.options.name.value_or(player.name), player.skin}, best ? *best : std::nullopt);
}

} // namespace marble::client
