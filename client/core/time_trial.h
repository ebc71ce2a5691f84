// A race alone, on this machine, against a ghost. It needs no server.
#pragma once

#include "client/core/input_latch.h"
#include "client/core/marble_pose.h"
#include "client/core/room_state.h"
#include "common/replay/recorder.h"
#include "common/replay/replay.h"

namespace marble::client {

struct Split {
    /// Checkpoint tiles that touch are one checkpoint, which goes by the first of them.
    TilePos checkpoint;
    Ticks time{};
    /// A split at a gate has no tile, and goes by how many gates have been passed.
    int gates_passed = 0;
};

/// What is kept of a run, to race against.
struct TrialRun {
    /// Records one state of the round.
    void follow(const Round& round, const Map& map, Slot runner = 0);

    /// The track has one pose for each tick of play, from 0.
    std::vector<MarblePose> track{};
    std::vector<Split> splits{};
    std::optional<Ticks> time{};
    TilePos last_home{-1, -1};
    int gates_passed = 0;
};

/// A run that is raced against, and whose it is.
struct Ghost {
    std::string name;
    TrialRun run;
    Skin skin{};
};

/// A ghost keeps a pose for every tick, so a run that is longer than this gives none.
inline constexpr Ticks longest_ghost = std::chrono::hours{1};

/// Returns the quickest run in a replay, or nothing if nobody finished.
std::optional<Ghost> winner_of(const std::shared_ptr<const Replay>& replay);
/// Returns the run in a time trial's replay, or nothing unless it reached the exit.
std::optional<TrialRun> run_in(const std::shared_ptr<const Replay>& replay);

/// Returns the index in `medal_names` of the best medal that `time` earns.
std::optional<std::size_t> medal_for(Ticks time, const Medals& medals);

class TimeTrial {
public:
    static constexpr Slot runner = 0;
    static constexpr Slot ghost = 1;

    /// The ghost is that of the `best` run at first, if there is one.
    TimeTrial(const std::shared_ptr<const Level>& level, PlayerInfo player_info,
              std::optional<TrialRun> best);

    void restart(std::chrono::sys_seconds date);
    /// Races against another ghost, or with none against that of the best run.
    void race_against(std::optional<Ghost> other);
    /// Plays the ticks that `elapsed` holds, from the first push on. `restart` must have been called.
    void update(Input input, Time elapsed);

    const Setup& setup() const { return setup_; }
    const Round& round() const { return round_; }
    /// Returns the poses of the runner and the ghost.
    MarblePoses poses() const;
    const RoomState& room() const { return room_; }
    const std::vector<Event>& events() const { return events_; }

    const TrialRun& run() const { return run_; }
    /// Returns the best run before this one.
    const std::optional<TrialRun>& best() const { return best_; }
    /// Returns the run of the ghost, or null if there is none.
    const TrialRun* rival() const;
    /// Returns how much later than the rival the runner reached the checkpoint, if the rival reached it.
    std::optional<Ticks> lag_at(const Split& split) const;
    /// Returns the replay of a run that has just become the best, once.
    std::optional<Bytes> take_new_best() { return std::exchange(new_best_, std::nullopt); }

private:
    void tick(Input input);
    bool is_new_best() const { return run_.time && (!best_ || run_.time < best_->time); }

    Setup setup_;
    Bytes opening_;
    RoomState room_;
    PlayerInfo player_;
    std::optional<TrialRun> best_;
    std::optional<Ghost> other_;
    TrialRun run_;
    std::optional<Bytes> new_best_;

    Round round_;
    TickRecord record_;
    Workspace work_;
    std::optional<Recorder> recorder_;
    MarblePoses before_;
    Time owed_{};
    InputLatch latch_;
    std::vector<Event> events_;
};

} // namespace marble::client
