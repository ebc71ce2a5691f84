// Takes an arena through the stages of a match: the lobby, the rounds, and in a cup the standings and the
// podium. Votes and admins begin rounds too, so the flow follows the arena as much as it leads it.
#pragma once

#include "server/core/arena.h"
#include "server/core/cup.h"

namespace marble::server {

class MatchFlow {
public:
    static constexpr Ticks standings_time = std::chrono::seconds{12};
    /// After this the podium gives way to the lobby, or without one to the next cup.
    static constexpr Ticks podium_time = std::chrono::seconds{60};
    static constexpr Ticks podium_time_without_lobby = std::chrono::seconds{20};
    /// Once everyone is ready, the lobby ends after the first of these, and other stages after the second.
    static constexpr Ticks start_delay = std::chrono::seconds{2};
    static constexpr Ticks skip_delay = Ticks{50};
    /// A lobby that has no owner waits this long for the rest, once half of its people are ready.
    static constexpr Ticks straggler_time = std::chrono::seconds{60};
    static constexpr Ticks resume_countdown = std::chrono::seconds{3};
    /// There is nobody else to warn when all players are at one screen.
    static constexpr Ticks local_resume_countdown = std::chrono::seconds{1};

    MatchFlow(Arena& arena, bool has_owner, std::uint64_t seed);

    /// Counts the tick that the arena has just played, and returns true if that decided a cup.
    bool note_tick();
    /// Goes on to the next stage if its time has come. Call it once per tick, after `note_tick`.
    void advance();
    /// Begins afresh, when the arena has emptied.
    void reset();

    // The next four return false, and do nothing, in a stage in which they make no sense.
    /// Stops the round, or holds the stage that is on show.
    bool pause();
    bool resume();
    /// Goes on to the next stage without waiting for anyone.
    bool proceed();
    bool restart_round();
    /// Plays that level now, or in the lobby first. Null means the next in the rotation.
    void change_level(std::shared_ptr<const RotationEntry> entry);
    void return_to_lobby();
    /// Drops the standings, and begins a cup as the arena is configured. A round that is on is its first.
    void restart_cup();

    // These ignore a request that was meant for an earlier stage.
    void set_ready(const SetReady& request);
    void vote(const VoteForLevel& request);

    bool has_owner() const { return has_owner_; }
    Stage stage() const { return stage_; }
    StageNumber stage_number() const { return stage_number_; }
    bool is_paused() const { return is_paused_; }
    const std::optional<Cup>& cup() const { return cup_; }
    /// Returns the members of the state that are about the stage and the cup.
    MatchState state() const;
    /// Returns a number that changes whenever `state` may have.
    Revision revision() const { return revision_; }

private:
    void follow_arena();
    void begin_cup();
    void enter(Stage stage, std::optional<Ticks> length);
    void end_stage();
    void begin_voted_round();
    void watch_readiness();
    std::optional<Ticks> time_left() const;

    Arena& arena_;
    bool has_owner_;
    Random random_;
    RoundNumber round_number_ = 0;
    Revision roster_revision_ = 0;
    Revision revision_ = 1;

    Stage stage_ = Stage::Round;
    StageNumber stage_number_ = 0;
    bool is_paused_ = false;
    /// The time for which the stage has run, without pauses.
    Ticks age_{};
    /// A lobby has no length until it has begun to wait for stragglers.
    std::optional<Ticks> length_;
    /// The age at which the stage ends because everyone is ready, for as long as they are.
    std::optional<Ticks> all_ready_at_;

    std::optional<Cup> cup_;
    std::vector<LevelName> played_;
    Rotation ballot_;
};

} // namespace marble::server
