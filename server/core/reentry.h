// Keeps leaving a round and coming back from ever being a gain. A marble enters on its start, so without this
// a player could jump home, or change to the team that is winning.
#pragma once

#include "common/net/room_messages.h"
#include "common/rules/round.h"

#include <deque>

namespace marble::server {

class ReentryRules {
public:
    /// A player is known by their identity and their place at the screen, so joining anew changes nothing.
    using PlayerKey = std::pair<PlayerId, std::uint8_t>;

    static constexpr Ticks least_wait = std::chrono::seconds{10};

    /// Notes that the marble in `slot` is leaving play. The time for which it has stood `idle` counts as
    /// waited.
    void note_exit(PlayerKey player, const Round& round, const Setup& setup, Slot slot, Ticks idle);
    void begin_round() { exits_.clear(); }

    /// Returns a sentence that tells the player why they are not let in yet, if they may not be.
    std::optional<std::string> explain_wait(PlayerKey player, const Round& round) const;
    /// Returns true once the wait is over, unless the rules would put them into the other team while that
    /// leads. That is no worry for someone whose team is fixed.
    bool allows(PlayerKey player, bool has_fixed_team, const Round& round, const Setup& setup,
                Slot slot) const;
    /// Returns how many places in teams stay empty for now, since a bot that took one would make the jump
    /// home instead.
    std::size_t places_held(const Round& round) const;

private:
    struct Exit {
        PlayerKey player;
        /// This moment is by the clock of play. The wait is as long as rolling across the map would take.
        Ticks back_at;
        std::optional<Team> team;
    };

    static bool is_trailing(const Exit& exit, const Round& round);
    const Exit* find(PlayerKey player) const;

    /// The oldest exit is first.
    std::deque<Exit> exits_;
};

} // namespace marble::server
