// One round of play: what is fixed when it begins, and the state that changes with every tick.
#pragma once

#include "common/level/level.h"
#include "common/rules/map_data.h"
#include "common/rules/options.h"
#include "common/sim/input.h"
#include "common/sim/tick.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace marble::inline rules {

struct Mode;

/// Raise the rules' version whenever the same setup and inputs would give another round. Clients predict with
/// their own copy of the rules, so they must have the server's version.
inline constexpr std::uint16_t rules_version = 2;

inline constexpr std::size_t max_players = 64;

/// This time runs from the first player's arrival to the countdown, so that the others have time to load the
/// level.
inline constexpr Ticks waiting_time = std::chrono::seconds{1};
inline constexpr Ticks countdown_time = std::chrono::seconds{3};
inline constexpr Ticks results_time = std::chrono::seconds{6};
inline constexpr Ticks respawn_time = std::chrono::seconds{1};
/// No mode plays on for longer than this past the time limit and its stoppage time.
inline constexpr Ticks max_overtime = std::chrono::seconds{65};

/// The round's immutable configuration, the same on the server and on every client. It is cheap to copy.
struct Setup {
    Setup(std::shared_ptr<const Level> round_level, const Mode& round_mode, const Tuning& round_tuning,
          std::size_t slots, const Rules& round_rules = {});

    const Map& map() const { return level->map; }
    /// Returns the number of marbles: one for each player, and the ball.
    std::size_t marbles() const { return capacity + 1; }
    bool is_lobby() const;
    bool has_teams() const;
    bool has_ball() const;
    Ticks time_limit() const;
    /// Returns the score that wins at once, or zero if there is none.
    std::int32_t score_limit() const;
    bool has_bouts() const { return bouts() > 0; }
    /// Returns the number of bouts, or zero if that is not fixed. The options cannot ask for more than fit.
    std::int32_t bouts() const;

    std::shared_ptr<const Level> level;
    const Mode* mode;
    Tuning tuning;
    std::size_t capacity;
    std::shared_ptr<const MapData> layout;
    /// It holds only the options that affect the mode.
    Rules rules;
};

enum class Phase : std::uint8_t { Waiting, Countdown, Playing, Results };

std::string_view phase_name(Phase phase);

enum class Team : std::uint8_t { Orange, Blue };

constexpr Team other(Team team) {
    return team == Team::Orange ? Team::Blue : Team::Orange;
}
constexpr std::size_t index(Team team) {
    return static_cast<std::size_t>(team);
}
constexpr std::string_view team_name(Team team) {
    return team == Team::Orange ? "Orange" : "Blue";
}

enum class Power : std::uint8_t { None, Heavy, Grip, Shock };

/// The rules' side of a slot. It is in use while the marble in the same slot is not absent.
///
/// Timers are kept as the moment of play at which something happened. They then change only when it happens
/// again, and cost snapshots nothing in between.
struct Player {
    bool bot = false;
    /// The input that was used in the last tick.
    Input input{};
    std::int32_t score = 0;
    Team team = Team::Orange;
    /// The player asked for their team, so the others are moved to keep the teams level.
    bool chose_team = false;
    /// The respawn point, where the marble comes back after a fall: its start, or its last checkpoint.
    Vec home{};
    std::optional<Ticks> fell_at{};
    /// The player who caused the last fall.
    std::optional<Slot> felled_by{};
    std::optional<Ticks> dashed_at{};
    Power power = Power::None;
    Ticks power_ends_at{};
    std::optional<Ticks> finish_time{};

    // Only rule options and objects use these members.
    /// When the score last changed.
    Ticks scored_at{};
    /// The gems taken in a race in which they give no points.
    std::int32_t gems = 0;
    std::optional<Ticks> kicked_at{};
    std::int32_t assists = 0;
    std::int32_t saves = 0;
    /// The marble is out, and its position is where the player hovers.
    bool hovering = false;
    std::optional<Ticks> slowed_at{};
    /// The gates passed in all laps together.
    std::int32_t gates_passed = 0;

    friend bool operator==(const Player&, const Player&) = default;
};

struct Touch {
    Slot by = 0;
    Ticks at{};

    friend bool operator==(const Touch&, const Touch&) = default;
};

/// A stretch of play from one line-up to the next: a sumo bout, or football from kick-off to goal.
struct Bout {
    std::int32_t number = 1;
    /// The marbles are held on their places until this moment.
    Ticks begins_at{};
    /// More than one player has been in the bout, so whoever leaves it loses it.
    bool contested = false;
    std::optional<Ticks> decided_at{};
    /// The player who won the bout or scored, if anyone did; in football, also for which team.
    std::optional<Slot> hero{};
    Team team = Team::Orange;
    std::optional<Slot> assist{};

    friend bool operator==(const Bout&, const Bout&) = default;
};

/// What football's rule options remember of the ball. Unlike `Round::touches` it is in snapshots, which one
/// marble's touches do not burden. The arrays are indexed by team.
struct BallPlay {
    std::array<std::optional<Touch>, 2> last_touches{};
    /// The touch before the last, by another player of the team, if no rival came between.
    std::array<std::optional<Touch>, 2> earlier_touches{};
    /// The team whose goal the ball is about to roll into.
    std::optional<Team> goal_in_danger{};
    /// Where the ball last got anywhere, and when.
    Vec anchor{};
    std::optional<Ticks> anchored_at{};
    /// When a stuck ball was last put back on its spot.
    std::optional<Ticks> dropped_at{};

    friend bool operator==(const BallPlay&, const BallPlay&) = default;
};

/// Says which of the state that only rule options and objects use a round has. The rest of it stays blank,
/// and is left out of snapshots, replays and the checksum.
struct OptionalState {
    bool countback = false;
    bool race_gems = false;
    bool ball_play = false;
    bool hovering = false;
    bool objects = false;

    friend bool operator==(const OptionalState&, const OptionalState&) = default;
};

OptionalState optional_state_for(const Setup& setup);

/// A `Round::paused_for` of this value does not count down.
inline constexpr Ticks until_resumed = Ticks::max();

/// The whole state of a round, as a plain value. A snapshot is one of these. New state also goes into
/// `state_fields.cpp`.
struct Round {
    Round() = default;
    /// Makes a blank round of the given size.
    Round(std::size_t slots, std::size_t changing_tiles, OptionalState parts = {});
    Round(const Setup& setup, Tick start);

    bool in_use(Slot slot) const { return world.marbles[slot].state != MarbleState::Absent; }
    std::size_t count_players() const;
    /// Returns the ball's slot, which is the one after the players'. It is absent in most modes.
    Slot ball() const { return static_cast<Slot>(players.size()); }
    /// Returns the clock of play, which is zero before it, and stopped after it.
    Ticks played() const { return phase == Phase::Playing ? phase_age : ended_at; }
    /// Returns true if marbles move in the coming tick.
    bool in_motion() const { return phase == Phase::Playing && phase_age >= bout.begins_at; }

    Tick tick;
    Phase phase = Phase::Waiting;
    Ticks phase_age{};
    Ticks ended_at{};
    World world;
    std::vector<Player> players;
    Bout bout;
    /// The time of the finish that began a race's last seconds. It is kept apart from the player, who may
    /// leave.
    std::optional<Ticks> first_finish;
    /// Each team's score: its goals, or in other modes its gems, points or bouts.
    std::array<std::int32_t, 2> goals{};
    /// Which player last touched each marble. It changes with every bump and decides only points, for which
    /// clients wait anyway. So snapshots and the checksum leave it out.
    std::vector<std::optional<Touch>> touches;

    OptionalState optional_state;
    /// The time of play that does not count towards the time limit.
    Ticks stoppage{};
    /// When each team's score last changed.
    std::array<Ticks, 2> team_scored_at{};
    BallPlay ball_play;

    /// For this many more ticks nothing but `tick` changes. Only snapshots and predictions are ever paused:
    /// the server's own round skips those ticks, which keeps them out of replays and the checksum.
    Ticks paused_for{};

    friend bool operator==(const Round&, const Round&) = default;
};

/// Returns true if a player's input moves something: their marble is in play, or they hover.
inline bool is_steered(const Round& round, Slot slot) {
    return is_in_play(round.world.marbles[slot].state) || round.players[slot].hovering;
}

/// Returns the time until play ends, if nothing decides it sooner. It is zero once the round has its results.
Ticks time_left(const Round& round, const Setup& setup);

/// Returns true once the results have been shown for long enough, and it is time for the next level.
bool is_done(const Round& round);

/// Counts one tick off a pause, and returns false if there is none.
bool count_down_pause(Ticks& paused_for);

} // namespace marble::inline rules
