// A race alone, on this machine, against the ghost of the best run. It needs no server.
#pragma once

#include "client/core/company.h"
#include "client/core/input_latch.h"
#include "client/core/scene.h"
#include "common/replay/recorder.h"
#include "common/replay/replay.h"

namespace marble {

struct Split {
    /// Checkpoint tiles that touch are one checkpoint, which goes by the first of them.
    TilePos checkpoint;
    Ticks time{};
};

/// What is kept of a run, to race against.
struct TrialRun {
    /// Call with each state of the round, in which the runner has slot 0.
    void follow(const Round& round, const Map& map);

    /// One for each tick of play, from 0.
    std::vector<DrawnMarble> track{};
    std::vector<Split> splits{};
    std::optional<Ticks> time{};
    TilePos last_home{-1, -1};
};

/// Nothing unless it reached the exit.
std::optional<TrialRun> run_in(const std::shared_ptr<const Replay>& replay);

/// The place of the best that `time` earns in `medal_names`.
std::optional<std::size_t> medal_for(Ticks time, const Medals& medals);

class TimeTrial {
public:
    static constexpr Slot runner = 0;
    static constexpr Slot ghost = 1;
    /// All that is left of the countdown.
    static constexpr Ticks ready_time{60};

    TimeTrial(const std::shared_ptr<const Level>& level, const Role& role, std::optional<TrialRun> best);

    void restart(std::chrono::sys_seconds date);
    /// Once per frame, after the first `restart`.
    void update(Input input, Time elapsed);

    const Setup& setup() const { return setup_; }
    const Round& round() const { return round_; }
    /// With the ghost in it.
    Scene scene() const;
    const Company& company() const { return company_; }
    const std::vector<Event>& events() const { return events_; }

    const TrialRun& run() const { return run_; }
    /// The best before this run.
    const std::optional<TrialRun>& rival() const { return rival_; }
    /// How much later than the rival it came there, if the rival did.
    std::optional<Ticks> lag_at(const Split& split) const;
    /// The replay of a run that has just become the best, once.
    std::optional<Bytes> take_new_best() { return std::exchange(new_best_, std::nullopt); }

private:
    void tick(Input input);
    bool is_new_best() const { return run_.time && (!rival_ || run_.time < rival_->time); }

    Setup setup_;
    Bytes opening_;
    Company company_;
    std::optional<TrialRun> rival_;
    TrialRun run_;
    std::optional<Bytes> new_best_;

    Round round_;
    TickRecord record_;
    Workspace work_;
    std::optional<Recorder> recorder_;
    Scene before_;
    Time owed_{};
    InputLatch latch_;
    std::vector<Event> events_;
};

} // namespace marble
