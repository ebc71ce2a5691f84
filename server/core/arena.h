// One game: its seats, its bots, and round after round of the rotation. It knows nothing of the network.
#pragma once

#include "common/base/random.h"
#include "common/bots/bot.h"
#include "common/net/messages.h"
#include "common/rules/advance.h"
#include "server/core/chronicle.h"
#include "server/core/config.h"
#include "server/core/reentry.h"
#include "server/core/status.h"

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace marble {

/// Counts the changes of something that clients are told of. It is too wide to wrap.
using Edition = std::uint64_t;

struct Newcomer {
    std::string name;
    std::optional<Look> look{};
    Tag tag = no_tag;
    bool watching = false;
    PublicKey identity{};
    std::uint8_t guest = 0;
};

class Arena {
public:
    Arena(ServerConfig config, std::uint64_t seed);

    /// Bots and the limit on newcomers follow at once, and levels, tuning and more seats with the next round.
    /// Nobody loses their seat.
    void configure(ServerConfig config);
    const ServerConfig& config() const { return config_; }

    /// Spectators too.
    std::size_t people() const;
    /// One for each client that has a seat, however many play at it, and whether or not it is connected.
    std::set<Tag> identities() const;
    bool has_anyone_connected() const;
    /// Bots do not count: they give up their seats.
    std::size_t room() const {
        return std::max(std::min(seats_.size(), config_.players_per_arena), people()) - people();
    }
    bool has_room_for(std::size_t newcomers) const { return newcomers <= room(); }

    /// There must be room.
    Slot seat(const Newcomer& newcomer);
    /// When the last person has gone, a fresh round stands ready, and the arena needs no more ticks.
    void unseat(Slot slot);
    /// A spectator keeps their seat, but has no marble, so a bot may get one.
    void set_watching(Slot slot, bool watching);
    bool is_watching(Slot slot) const { return seats_[slot].watching; }
    /// Returns what to tell someone who has left this round and whose marble may not enter it again yet.
    std::optional<std::string> explain_reentry_wait(Slot slot) const {
        return reentry_.explain_wait(seats_[slot].key(), round_);
    }
    /// Notes a sign of life other than steering, so that they are not taken to be idle.
    void note_activity(Slot slot) { seats_[slot].idle_for = {}; }

    bool waits_for_host() const { return waits_for_host_; }
    void host_has_come() { waits_for_host_ = false; }

    /// The rotation goes on from there, or from where it was if `fixture` is not in it.
    void play_next(std::shared_ptr<const Fixture> fixture) { next_ = std::move(fixture); }
    void skip_to_next() { begin_round(); }
    const Rotation& rotation() const { return config_.rotation; }
    /// Changes whenever the rotation may have.
    Edition rotation_edition() const { return rotation_edition_; }

    /// Sets a person's input for the coming tick. Their marble enters the round with their first input.
    /// `upcoming` is input that has already come for a little later.
    void steer(Slot slot, Input input, std::optional<Input> upcoming = std::nullopt);
    void set_connection(Slot slot, std::chrono::milliseconds ping, bool away);

    /// `today` names the replay, if one begins.
    void tick(Date today = {});
    Chronicle& chronicle() { return chronicle_; }
    /// Those who were moved to the spectators in the last tick, for not steering.
    const std::vector<Slot>& idlers() const { return idlers_; }

    /// Of the last tick.
    const Events& events() const { return work_.events; }

    const Fixture& fixture() const { return *fixture_; }
    const std::shared_ptr<const Fixture>& shared_fixture() const { return fixture_; }
    const Round& round() const { return round_; }
    RoundNumber round_number() const { return round_number_; }
    const Setup& setup() const { return setup_; }
    RoundStart round_start() const;
    const SharedBytes& level_file() const { return fixture().file; }

    /// The round, with the input that each player is about to give where that is known. Clients predict
    /// rivals better from that than from the input that is already spent. It has no touches.
    void take_snapshot(Round& snapshot) const;

    const std::string& name(Slot slot) const { return seats_[slot].name; }
    /// Nothing for a bot.
    std::optional<Entrant> entrant(Slot slot) const;
    Roster roster() const;
    /// Changes whenever the roster does.
    Edition roster_edition() const { return roster_edition_; }
    Pings pings() const;
    ArenaStatus status() const;

private:
    struct Seat {
        /// Empty if the seat is free.
        std::string name;
        Look look{};
        Tag tag = no_tag;
        PublicKey identity{};
        std::uint8_t guest = 0;
        /// Apart, since a bot is large and each tick goes through all seats.
        std::unique_ptr<Bot> bot{};
        bool watching = false;
        Ticks idle_for{};
        bool in_round = false;
        std::chrono::milliseconds ping{};
        bool away = false;
        std::optional<Input> upcoming{};

        /// Gone, but still named in the results that are on show.
        bool vacated = false;

        ReentryRules::PlayerKey key() const { return {tag, guest}; }
        bool free() const { return name.empty() || vacated; }
        bool person() const { return !free() && !bot; }
        bool player() const { return !free() && !watching; }
    };

    Setup make_setup() const;
    std::size_t count(bool (Seat::*kind)() const) const;
    std::size_t bots() const { return seats_.size() - count(&Seat::free) - people(); }
    void begin_round();
    void note_exit(Slot slot);
    void choose_fixture();
    void fit_seats();
    Slot take_seat(Seat seat);
    void clear_seat(Slot slot);
    void dismiss_bot();
    void balance_bots();
    void steer_bots();
    void bench_idlers();
    void note_arrivals(Date today);

    ServerConfig config_;
    Edition rotation_edition_ = 1;
    bool waits_for_host_;
    std::uint64_t seed_;
    Random random_;
    std::vector<Seat> seats_;
    Edition roster_edition_ = 1;

    std::vector<Slot> idlers_;
    ReentryRules reentry_;

    std::shared_ptr<const Fixture> fixture_;
    std::shared_ptr<const Fixture> next_;
    /// The place in the rotation that has its turn next.
    std::size_t turn_ = 1;
    RoundNumber round_number_;
    Setup setup_;
    Round round_;
    TickRecord record_;
    Workspace work_;
    Chronicle chronicle_;
};

} // namespace marble
