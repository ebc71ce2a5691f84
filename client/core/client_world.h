// The client's view of one round. It rolls the prediction back whenever it learns more, picks the events that
// are safe to show, and blends predicted and interpolated marbles for drawing.
#pragma once

#include "client/core/confirmed_event.h"
#include "client/core/error_smoothing.h"
#include "client/core/event_picker.h"
#include "client/core/interpolation.h"
#include "client/core/prediction.h"

#include <vector>

namespace marble::client {

class ClientWorld {
public:
    /// What the corrections did to the first player's marble in one frame.
    struct OwnCorrection {
        /// A rollback moved it this far in the simulation.
        Fixed jump;
        /// It moved this far on the screen in a way that the physics does not explain.
        Fixed slide;
    };

    ClientWorld(const Setup& setup, std::vector<Slot> own_slots, const Round& first, bool predict_rivals,
                Time now);

    /// Takes the server's state. Snapshots must come in the order of their ticks.
    void confirm(const Round& snapshot, const InputHistory& own_input, Time now);
    /// Takes a rival's input that the server has relayed.
    void learn(const InputRun& run);

    /// Predicts up to `clock`, once per frame. `held` is what the players are pressing now.
    void update(Tick clock, const InputHistory& own_input, const LocalInput& held, Time now);

    const Setup& setup() const { return setup_; }
    const std::vector<Slot>& own_slots() const { return own_slots_; }
    bool is_own(Slot slot) const;

    /// Returns the server's latest state. Scores and results come from here, and are never predicted.
    const Round& confirmed() const { return confirmed_; }
    /// Returns the round as of the client's clock.
    const Round& predicted() const { return prediction_.present(); }
    /// Returns the round that goes with `poses`: the predicted one without its uncertain outcomes, or for a
    /// spectator the interpolated one.
    const Round& shown() const { return is_steering() ? presentable_ : interpolation_.round(); }
    /// Returns true if any of this client's marbles is in play, or hovers.
    bool is_steering() const;
    /// Returns the events to show in this frame. Each comes once, when its marble is drawn there: early for a
    /// predicted marble, and late for an interpolated one.
    const std::vector<Event>& events() const { return picker_.picked(); }
    /// Returns what the snapshots since the last frame have brought.
    const std::vector<ConfirmedEvent>& confirmed_events() const { return confirmed_events_; }
    /// Returns what led up to those snapshots, as found by simulating from each to the next.
    const std::vector<TimedEvent>& past_events() const { return past_events_; }
    OwnCorrection own_correction() const { return own_correction_; }
    /// Returns for how long the input of the nearest rival is being guessed, if one is near enough to bump.
    std::optional<Ticks> unknown_window() const;

    /// Returns the marbles at `fraction` of the way from the predicted tick to the next.
    MarblePoses poses(double fraction) const;

private:
    void reconcile(Tick clock, const KnownInput& known);
    void smooth(Time elapsed);
    void pick_events(const std::vector<TimedEvent>& played_back);
    bool is_drawn_predicted(const Event& event) const;
    /// Returns the distance from a marble to the nearest that is steered here, if there is one.
    std::optional<Fixed> distance_to_own(Slot slot) const;

    Setup setup_;
    std::vector<Slot> own_slots_;
    Round confirmed_;
    RivalInputs rivals_;
    /// Counts the snapshots since the last frame.
    int fresh_snapshots_ = 0;
    bool needs_rollback_ = false;
    Prediction prediction_;
    /// Simulates from each snapshot to the next, to find the events that the prediction did not show.
    Prediction past_;
    Round presentable_;
    Interpolation interpolation_;
    std::vector<ErrorSmoothing> smoothing_;
    /// For each marble, a weight of 1 draws the prediction, and 0 the interpolation.
    std::vector<double> prediction_weights_;

    EventPicker picker_;
    /// The events of the present prediction that have not been shown.
    std::vector<TimedEvent> held_events_;
    std::vector<TimedEvent> past_events_;
    std::vector<TimedEvent> pending_past_events_;
    std::vector<ConfirmedEvent> confirmed_events_;
    std::vector<ConfirmedEvent> pending_confirmed_events_;
    OwnCorrection own_correction_;
    Time last_update_;
    double interpolated_beyond_px_;
};

} // namespace marble::client
