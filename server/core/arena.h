// One game: its seats, its bots and its round. It knows nothing of the network, and `MatchFlow` tells it when
// the next round begins. arena.cpp has the rounds, and arena_seats.cpp who sits where.
#pragma once

#include "common/base/random.h"
#include "common/bots/bot.h"
#include "common/net/messages.h"
#include "common/rules/advance.h"
#include "server/core/config.h"
#include "server/core/cup.h"
#include "server/core/reentry.h"
#include "server/core/replay_recorder.h"
#include "server/core/status.h"

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace marble::server {

/// Counts the changes of some replicated state. It is too wide to wrap.
using Revision = std::uint64_t;

struct JoinParams {
    std::string name;
    std::optional<Skin> skin{};
    PlayerId player_id = no_player;
    bool spectating = false;
    PublicKey identity{};
    std::uint8_t guest = 0;
};

struct Readiness {
    std::size_t people = 0;
    std::size_t ready = 0;
    /// These are not ready, and have given no sign of life for as long as would bench them in a round.
    std::size_t idle = 0;
};

class Arena {
public:
    Arena(ServerConfig config, std::uint64_t seed);

    /// Takes a new config. Bots and the limit on newcomers follow at once, and levels, tuning and more seats
    /// with the next round. Nobody loses their seat.
    void configure(ServerConfig config);
    const ServerConfig& config() const { return config_; }
    /// Returns a number that changes with every `configure`.
    Revision config_revision() const { return config_revision_; }

    /// Returns the number of people, spectators included.
    std::size_t people() const;
    /// Returns one id for each client that has a seat, however many play at it, and whether or not it is
    /// connected.
    std::set<PlayerId> identities() const;
    bool has_anyone_connected() const;
    /// Returns the number of free seats. Bots do not count, since they give up theirs.
    std::size_t free_seats() const {
        return std::max(std::min(seats_.size(), config_.players_per_arena), people()) - people();
    }
    bool has_seats_for(std::size_t newcomers) const { return newcomers <= free_seats(); }

    /// Seats a player, for whom there must be a free seat.
    Slot seat(const JoinParams& params);
    /// Frees a seat. When the last person has gone, a fresh round stands ready, and the arena needs no more
    /// ticks.
    void unseat(Slot slot);
    /// Moves a player to or from the spectators. A spectator keeps their seat, but has no marble, so a bot
    /// may get one.
    void set_spectating(Slot slot, bool spectating);
    bool is_spectating(Slot slot) const { return seats_[slot].spectating; }
    /// Returns what to tell someone who has left this round and whose marble may not enter it again yet.
    std::optional<std::string> explain_reentry_wait(Slot slot) const {
        return reentry_.explain_wait(seats_[slot].key(), round_);
    }
    /// Notes a sign of life other than steering, so that they are not taken to be idle.
    void note_activity(Slot slot) { seats_[slot].idle_for = seats_[slot].inactive_for = {}; }
    /// Returns for how long a person has kept a lobby or a pause waiting since their last sign of life.
    Ticks inactivity(Slot slot) const { return seats_[slot].inactive_for; }

    /// Changes a person's skin, or returns false if someone else has it.
    bool set_skin(Slot slot, Skin skin);
    /// Sets the team that a person plays for whenever their marble next enters a round.
    void set_team(Slot slot, std::optional<Team> team);
    /// Makes a marble enter anew if it is not on the team that was set for it.
    void move_to_team(Slot slot);
    void set_ready(Slot slot, bool ready);
    void set_vote(Slot slot, std::uint8_t choice);
    void clear_ready_and_votes();
    /// Counts the people who play and are connected, and those of them who are ready.
    Readiness readiness() const;

    /// Chooses the next level. The rotation goes on from there, or from where it was if `entry` is not in it.
    void play_next(std::shared_ptr<const RotationEntry> entry) { next_ = std::move(entry); }
    bool has_next_level() const { return next_ != nullptr; }
    /// Begins the next round, also from the lobby.
    void begin_next_round();
    /// Chooses the level that follows the lobby, which goes on as it is. Null means the next in the rotation.
    void choose_first_level(std::shared_ptr<const RotationEntry> entry);
    /// Returns the level that follows the lobby.
    const RotationEntry& first_level() const;
    /// Ends the round, and lets the people roll about with no bots, replay or result.
    void begin_lobby();
    bool is_in_lobby() const { return is_in_lobby_; }
    const Rotation& rotation() const { return config_.rotation; }
    /// Returns the rotation without the levels that are left out, unless that is all of them.
    Rotation playlist() const;
    /// Returns a number that changes whenever the rotation may have.
    Revision rotation_revision() const { return rotation_revision_; }

    /// Sets a person's input for the coming tick. Their marble enters the round with their first input.
    /// `upcoming` is input that has already come for a little later.
    void set_input(Slot slot, Input input, std::optional<Input> upcoming = std::nullopt);
    void set_connection(Slot slot, std::chrono::milliseconds ping, bool away);

    /// Skips the coming `ticks` of the round, which may be `until_resumed`. The clock goes on.
    void pause_for(Ticks ticks) { paused_for_ = ticks; }
    bool is_paused() const { return paused_for_ > Ticks{}; }
    /// Returns the last tick, by the clock that clients follow. It is ahead of the round's after a pause.
    Tick clock() const { return clock_; }

    /// Plays one tick. `wall_now` names the replay, if one begins.
    void tick(WallTime wall_now = {});
    ReplayRecorder& replay_recorder() { return replay_recorder_; }
    const ReplayRecorder& replay_recorder() const { return replay_recorder_; }
    /// Returns the players who were moved to the spectators in the last tick, for being idle.
    const std::vector<Slot>& idlers() const { return idlers_; }

    /// Returns the events of the last tick.
    const Events& events() const { return work_.events; }

    /// Returns the level that is being played, or in the lobby the one that comes first.
    const RotationEntry& rotation_entry() const { return *entry_; }
    LeaderboardKey leaderboard_key() const { return entry_->leaderboard_key(setup_.rules); }
    const std::shared_ptr<const RotationEntry>& shared_rotation_entry() const { return entry_; }
    const Round& round() const { return round_; }
    RoundNumber round_number() const { return round_number_; }
    const Setup& setup() const { return setup_; }
    RoundStart round_start() const;
    const SharedBytes& level_file() const { return loaded_entry().file; }

    /// Copies the round, with the input that each player is about to give where that is known. Clients
    /// predict rivals better from that than from the input that is already spent. It has no touches.
    void take_snapshot(Round& snapshot) const;

    const std::string& name(Slot slot) const { return seats_[slot].name; }
    /// Returns how the records know the player in `slot`, or nothing for a bot.
    std::optional<PlayerRecordId> record_id(Slot slot) const;
    Roster roster() const;
    /// Returns the people and bots who have a seat.
    std::vector<CupPlayer> cup_players() const;
    /// Returns a number that changes whenever the roster does.
    Revision roster_revision() const { return roster_revision_; }
    Pings pings() const;
    ArenaStatus status() const;

private:
    struct Seat {
        /// The name is empty if the seat is free.
        std::string name;
        Skin skin{};
        PlayerId player_id = no_player;
        PublicKey identity{};
        std::uint8_t guest = 0;
        /// The bot is on the heap, since it is large and each tick goes through all seats.
        std::unique_ptr<Bot> bot{};
        bool spectating = false;
        Ticks idle_for{};
        Ticks inactive_for{};
        bool in_round = false;
        std::chrono::milliseconds ping{};
        bool away = false;
        std::optional<Input> upcoming{};
        std::optional<Team> team{};
        bool ready = false;
        std::optional<std::uint8_t> vote{};

        /// The player has gone, but is still named in the results that are on show.
        bool vacated = false;

        ReentryRules::PlayerKey key() const { return {player_id, guest}; }
        bool free() const { return name.empty() || vacated; }
        bool person() const { return !free() && !bot; }
        bool player() const { return !free() && !spectating; }
    };

    /// Returns the entry that clients load, which may be the lobby's.
    const RotationEntry& loaded_entry() const { return is_in_lobby_ ? lobby_entry() : *entry_; }
    Setup make_setup() const;
    std::size_t count(bool (Seat::*kind)() const) const;
    std::size_t bots() const { return seats_.size() - count(&Seat::free) - people(); }
    void begin_round(bool as_lobby);
    void keep_unplayed_level();
    void withdraw_marble(Slot slot);
    void note_departure(Slot slot);
    void note_exit(Slot slot);
    std::size_t next_in_playlist() const;
    void choose_entry();
    void fit_seats();
    Slot take_seat(Seat seat);
    void clear_seat(Slot slot);
    void remove_bot();
    void balance_bots();
    void steer_bots();
    void count_inactivity();
    void spectate_idle_players();
    void note_arrivals(WallTime wall_now);

    ServerConfig config_;
    Revision config_revision_ = 1;
    Revision rotation_revision_ = 1;
    std::uint64_t seed_;
    Random random_;
    std::vector<Seat> seats_;
    Revision roster_revision_ = 1;

    std::vector<Slot> idlers_;
    ReentryRules reentry_;

    std::shared_ptr<const RotationEntry> entry_;
    std::shared_ptr<const RotationEntry> next_;
    /// The index in the rotation that has its turn next.
    std::size_t turn_ = 1;
    RoundNumber round_number_;
    bool is_in_lobby_;
    Tick clock_;
    Ticks paused_for_{};
    Setup setup_;
    Round round_;
    TickRecord record_;
    Workspace work_;
    ReplayRecorder replay_recorder_;
};

} // namespace marble::server
