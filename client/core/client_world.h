// The client's view of one round. It reconciles the prediction with each snapshot by rollback, smooths the
// corrections, and blends predicted and interpolated marbles for drawing.
#pragma once

#include "client/core/client_clock.h"
#include "client/core/confirmed_event.h"
#include "client/core/input_history.h"
#include "client/core/interpolation.h"
#include "client/core/marble_pose.h"
#include "client/core/prediction.h"

#include <vector>

namespace marble::client {

class ClientWorld {
public:
    ClientWorld(const Setup& setup, std::vector<Slot> own_slots, const Round& first, bool predict_rivals,
                Time now);

    /// Takes the server's state. Snapshots must come in the order of their ticks.
    void confirm(const Round& snapshot, Time now);

    /// Predicts up to `clock`, once per frame. `input` is that of the tick after `clock`.
    void update(Tick clock, const InputHistory& input_history, const LocalInput& input, Time now);

    const Setup& setup() const { return setup_; }
    const std::vector<Slot>& own_slots() const { return own_slots_; }
    bool is_own(Slot slot) const;

    /// Returns the server's latest state. Scores and results come from here, and are never predicted.
    const Round& confirmed() const { return confirmed_; }
    /// Returns the round as of the client's clock.
    const Round& predicted() const { return prediction_.present(); }
    /// Returns the round that goes with `poses`: the predicted one, or for a spectator the interpolated one.
    const Round& shown() const { return is_steering() ? predicted() : interpolation_.round(); }
    /// Returns true if any of this client's marbles is in play, or hovers.
    bool is_steering() const;
    /// Returns the events to show in this frame. Each comes once, when its marble is drawn there: early for a
    /// predicted marble, and late for an interpolated one.
    const std::vector<Event>& events() const { return events_; }
    /// Returns what the snapshots since the last frame have brought.
    const std::vector<ConfirmedEvent>& confirmed_events() const { return confirmed_events_; }
    /// Returns how far a rollback moved the first player's marble in this frame.
    Fixed own_correction() const { return own_correction_; }

    /// Returns the marbles at `fraction` of the way from the predicted tick to the next.
    MarblePoses poses(double fraction) const;

private:
    /// The error smoothing of one marble. It affects only drawing, never the simulation.
    struct Smoothing {
        /// The part of the corrections that has not been shown yet.
        Vec offset;
        /// A weight of 1 draws the prediction, and 0 the interpolation.
        double prediction_weight = 1;
    };

    bool is_drawn_predicted(const Event& event) const;
    void reconcile(Tick clock, const InputHistory& input_history);
    void smooth(Time elapsed);

    Setup setup_;
    std::vector<Slot> own_slots_;
    Round confirmed_;
    /// Counts the snapshots since the last frame.
    int fresh_snapshots_ = 0;
    Prediction prediction_;
    Interpolation interpolation_;
    std::vector<Smoothing> smoothing_;
    /// Simulates from each snapshot to the next, to find the events of interpolated marbles.
    Prediction remote_sim_;
    std::vector<Event> events_;
    std::vector<ConfirmedEvent> confirmed_events_;
    std::vector<ConfirmedEvent> pending_events_;
    Fixed own_correction_;
    Time last_update_;
};

} // namespace marble::client
