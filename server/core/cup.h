// A cup adds up rounds of any modes by the places in them, and ranks its players so that one is the champion.
#pragma once

#include "common/net/match_messages.h"
#include "common/sim/events.h"
#include "server/core/results.h"

#include <array>
#include <span>

namespace marble::server {

struct CupPlayer {
    Slot slot = 0;
    std::string name;
    Skin skin{};
    /// A bot has no id, and is known by its name.
    std::optional<PlayerRecordId> who{};
};

class Cup {
public:
    /// The last value is for every later place too. Those who share places, as a team does, get the mean of
    /// those places' points. So each round gives out the same total, but for rounding.
    static constexpr std::array points_by_place{10, 8, 6, 5, 4, 3, 2, 1};

    explicit Cup(CupFormat format) : format_(format) {}

    /// Says who has a seat now. Someone new begins level with the last, and someone who comes back has their
    /// points again. It changes nothing once the cup is over.
    void set_players(std::span<const CupPlayer> players);
    /// Counts a tick's events towards the awards.
    void note_events(const Round& round, const Setup& setup, const Events& events);
    /// Gives the points for a round that has its results, and is known to the records by its `replay`.
    void score_round(const Round& round, const Setup& setup, std::string replay = {});

    std::int32_t rounds_played() const { return static_cast<std::int32_t>(replays_.size()); }
    const std::vector<std::string>& replays() const { return replays_; }
    bool is_over() const { return is_over_; }
    /// Returns the standings of all who have played a round. Those who have left come last.
    CupState state() const;
    /// Returns how the records know each player of `state`, in its order.
    std::vector<std::optional<PlayerRecordId>> record_ids() const;

private:
    struct Entrant {
        std::int32_t& count(Award::Kind kind) { return counts[static_cast<std::size_t>(kind)]; }

        CupPlayer player;
        bool has_left = false;
        bool has_played = false;
        std::int32_t points = 0;
        std::int32_t gained = 0;
        std::int32_t wins = 0;
        /// How many were listed after them, in all rounds together and in the last. That tells team mates
        /// apart.
        std::int32_t rivals_beaten = 0;
        std::int32_t last_beaten = -1;
        std::array<std::int32_t, static_cast<std::size_t>(Award::Kind::Falls) + 1> counts{};
    };

    Entrant* in_slot(Slot slot);
    std::int32_t lowest_points() const;
    std::vector<const Entrant*> ranked() const;
    static std::vector<Award> give_awards(std::span<const Entrant* const> order);

    CupFormat format_;
    std::vector<Entrant> entrants_;
    std::vector<std::string> replays_;
    bool is_over_ = false;
};

} // namespace marble::server
