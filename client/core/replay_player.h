// The transport controls of a replay: pause, speed, seeking and highlights.
#pragma once

#include "client/core/confirmed_event.h"
#include "client/core/easing.h"
#include "client/core/marble_pose.h"
#include "client/core/room_state.h"
#include "common/replay/playback.h"

namespace marble::client {

/// A highlight is a goal, a knock-off or a finish.
struct Highlight {
    Ticks at;
    ConfirmedEvent event;
};

class ReplayPlayer {
public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    /// Begins at the last second of the countdown.
    explicit ReplayPlayer(Playback playback);

    void update(Time elapsed);

    void seek(Ticks moment);
    /// Seeks to a little before the next highlight, or with a negative `way` the previous one.
    void seek_highlight(int way);
    /// Pauses or resumes. At the end, it starts again.
    void toggle_pause();
    void step(int ticks);
    void change_speed(int way);

    bool is_paused() const { return paused_; }
    bool is_at_end() const { return playback_.position() == playback_.length(); }
    double speed() const { return speeds[speed_]; }
    const Playback& playback() const { return playback_; }
    const std::vector<Highlight>& highlights() const { return highlights_; }
    /// Counts the seeks, after each of which effects and banners are out of date.
    int jumps() const { return jumps_; }

    /// Returns the present round. Its results go on ageing after the last tick, as in a game.
    Round round() const;
    MarblePoses poses() const;
    const RoomState& room() const { return room_; }
    // These two return the events of the last frame.
    const std::vector<Event>& events() const { return events_; }
    const std::vector<ConfirmedEvent>& confirmed_events() const { return confirmed_events_; }

private:
    void update_roster();

    Playback playback_;
    std::vector<Highlight> highlights_;
    Ticks opening_{};
    bool paused_ = false;
    std::size_t speed_ = 3;
    int jumps_ = 0;
    /// How far the picture is from the tick before to the present one.
    double fraction_ = 1;
    FractionalTicks after_end_{};
    MarblePoses before_;
    RoomState room_;
    std::vector<Event> events_;
    std::vector<ConfirmedEvent> confirmed_events_;
};

} // namespace marble::client
