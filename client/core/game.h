// The client's picture of one round: what the server has confirmed, what is predicted from that, and how the
// two are blended for drawing.
#pragma once

#include "client/core/input_clock.h"
#include "client/core/input_log.h"
#include "client/core/interpolation.h"
#include "client/core/news.h"
#include "client/core/prediction.h"
#include "client/core/scene.h"

#include <vector>

namespace marble {

class Game {
public:
    Game(const Setup& setup, std::vector<Slot> own_slots, const Round& first, bool predict_rivals, Time now);

    /// Snapshots must come in the order of their ticks.
    void confirm(const Round& snapshot, Time now);

    /// Once per frame. `input` is that of the tick after `clock`.
    void update(Tick clock, const InputLog& log, const LocalInput& input, Time now);

    const Setup& setup() const { return setup_; }
    const std::vector<Slot>& own_slots() const { return own_slots_; }
    bool is_own(Slot slot) const;

    /// Scores and results come from here: they wait for the server.
    const Round& confirmed() const { return confirmed_; }
    /// The round as of the client's clock.
    const Round& predicted() const { return prediction_.present(); }
    /// The round that goes with the scene: the prediction, or for someone who only watches, the playback.
    const Round& shown() const { return is_rolling() ? predicted() : interpolation_.round(); }
    /// Whether any of this client's marbles is in play.
    bool is_rolling() const;
    /// What is to be seen and heard in this frame. Each event comes once, when the marble that it happens to
    /// is drawn there: foreseen for those that are drawn as predicted, and late for the others.
    const std::vector<Event>& events() const { return events_; }
    /// What the snapshots since the last frame have brought.
    const std::vector<News>& news() const { return news_; }
    /// How far a snapshot moved the first player's marble in this frame.
    Fixed own_correction() const { return own_correction_; }

    /// The marbles at `fraction` of the way from the predicted tick to the next.
    Scene scene(double fraction) const;

private:
    /// Drawing only. The simulation never sees these.
    struct Smoothing {
        /// What is left of the jumps that corrections would have made.
        Vec offset;
        /// 1 draws the prediction, 0 the interpolation.
        double trust = 1;
    };

    bool is_trusted(const Event& event) const;
    void reconcile(Tick clock, const InputLog& log);
    void smooth(Time elapsed);

    Setup setup_;
    std::vector<Slot> own_slots_;
    Round confirmed_;
    /// How many have come since the last frame.
    int fresh_snapshots_ = 0;
    Prediction prediction_;
    Interpolation interpolation_;
    std::vector<Smoothing> smoothing_;
    /// Plays from each snapshot to the next, to find the events between them.
    Prediction echo_;
    std::vector<Event> events_;
    std::vector<News> news_;
    std::vector<News> coming_news_;
    Fixed own_correction_;
    Time last_update_;
};

} // namespace marble
