// Runs a time trial, and keeps the best.
#include "client/hud/messages.h"
#include "client/hud/stopwatch.h"
#include "client/screens/activities.h"
#include "client/screens/medal_search.h"
#include "client/screens/pages.h"
#include "common/udp/clock.h"

namespace marble {
namespace {

class TrialActivity : public Activity {
public:
    TrialActivity(const std::shared_ptr<const Level>& level, const Role& role, std::optional<TrialRun> best)
        : trial_(level, role, std::move(best)), search_(level) {}

    void handle(const sf::Event& event, Desk& /*desk*/, const Props& props) override {
        const std::optional<Key> pressed = pressed_key(event);
        const auto steers_with = [&](Key shortcut) {
            const Key one = props.controls.layout().position_of(shortcut);
            return std::ranges::count(props.settings.players[0].keys, one) +
                       std::ranges::count(props.settings.players[1].keys, one) >
                   0;
        };
        if ((pressed == key("R") || pressed == key("Backspace") || pressed == key("Enter")) &&
            !steers_with(*pressed)) {
            show_.reset();
        }
    }

    void show(Desk& desk, const Props& props, Time now) override {
        const bool paused = desk.top_page() != nullptr;
        const Input input = paused ? Input{} : props.controls.steering(1)[0];
        const bool wants_more =
            trial_.round().phase == Phase::Results && trial_.round().phase_age > Ticks{50} && input.button;
        if (!show_ || wants_more) {
            trial_.restart(today());
            show_.emplace(props, trial_.setup(), now);
            last_frame_ = now;
        }
        trial_.update(input, paused ? Time{} : now - last_frame_);
        last_frame_ = now;
        if (const auto best = trial_.take_new_best()) {
            const auto shelf = Desk::shelf();
            if (const auto error = shelf ? shelf->save_best(*trial_.setup().level, *best) : shelf.error()) {
                desk.warn("Your best run was not saved: " + error->message);
            }
        }
        draw(props, paused, now);
        if (!paused && props.controls.wants_menu()) {
            desk.open(question_page("Paused", "",
                                    {{"Back to the run", "", {}},
                                     {"Start again", "", [this](Desk& /*desk*/) { show_.reset(); }},
                                     {"Leave", "", &Desk::end_activity}}));
        }
    }

private:
    void draw(const Props& props, bool paused, Time now) {
        const Scene scene = trial_.scene();
        const auto looks = trial_.company().looks();
        const std::array own{TimeTrial::runner};
        const Sight sight{trial_.setup(), trial_.round(), scene, looks, own, trial_.events()};
        const Board board = show_->draw(sight, trial_.round(), trial_.company(), {{}, false, !paused}, now);
        if (paused) {
            return;
        }
        show_->hud.draw_guides(board, show_->shows_whole_map());
        draw_stopwatch(props.canvas, trial_, search_.medals());
        if (trial_.round().phase != Phase::Playing) {
            draw_hints(props.canvas, std::array<std::string, 1>{
                                         "R or Enter: start again, at any time   \u00b7   Esc: menu"});
        }
    }

    TimeTrial trial_;
    MedalSearch search_;
    /// Nothing when the run is to start again.
    std::optional<RoundShow> show_;
    Time last_frame_{};
};

} // namespace

std::shared_ptr<Activity> trial_activity(const std::shared_ptr<const Level>& level, Desk& desk) {
    const auto shelf = Desk::shelf();
    const auto best = shelf ? shelf->best_run(*level) : shelf.error();
    if (!best) {
        desk.warn(best.error().message);
    }
    const PlayerSettings& player = desk.settings.players[0];
    return std::make_shared<TrialActivity>(level, Role{desk.options.name.value_or(player.name), player.look},
                                           best ? *best : std::nullopt);
}

} // namespace marble
