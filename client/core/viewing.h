// A replay as someone watches it: paused or at some speed, with the moments that are worth going to.
#pragma once

#include "client/core/company.h"
#include "client/core/easing.h"
#include "client/core/news.h"
#include "client/core/scene.h"
#include "common/replay/playback.h"

namespace marble {

/// A goal, a knock-off or a finish.
struct Highlight {
    Ticks at;
    News news;
};

class Viewing {
public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    /// It begins at the last second of the countdown.
    explicit Viewing(Playback playback);

    /// Once per frame.
    void update(Time elapsed);

    void seek(Ticks moment);
    /// To a little before the next highlight, or the one before.
    void seek_highlight(int way);
    /// At the end, it starts again.
    void toggle_pause();
    void step(int ticks);
    void change_speed(int way);

    bool is_paused() const { return paused_; }
    bool is_at_end() const { return playback_.position() == playback_.length(); }
    double speed() const { return speeds[speed_]; }
    const Playback& playback() const { return playback_; }
    const std::vector<Highlight>& highlights() const { return highlights_; }
    /// It changes with every jump, after which effects and banners are out of date.
    int jumps() const { return jumps_; }

    /// Once the results are up, they go on ageing, as in a game.
    Round round() const;
    Scene scene() const;
    const Company& company() const { return company_; }
    // Of the last frame.
    const std::vector<Event>& events() const { return events_; }
    const std::vector<News>& news() const { return news_; }

private:
    void recast();

    Playback playback_;
    std::vector<Highlight> highlights_;
    Ticks opening_{};
    bool paused_ = false;
    std::size_t speed_ = 3;
    int jumps_ = 0;
    /// How far the picture is from the tick before to the present one.
    double fraction_ = 1;
    FractionalTicks after_end_{};
    Scene before_;
    Company company_;
    std::vector<Event> events_;
    std::vector<News> news_;
};

} // namespace marble
