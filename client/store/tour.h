// The Tour: its stages, the medals that a player has won on them, and what those open.
#pragma once

#include "common/bots/skill.h"
#include "common/net/skin.h"
#include "common/rules/round.h"

#include <map>
#include <span>
#include <string>

namespace marble::client {

/// A race is run against the level's medal times, and any other mode is played against bots.
struct TourStage {
    /// The name of a bundled level. It is also the stage's key in the file, so it must not change.
    std::string_view level;
    std::string_view lesson;
    Skill bots = Skill::Easy;
    std::size_t marbles = 1;
};

inline constexpr std::size_t stages_per_chapter = 4;
inline constexpr std::array<std::string_view, 5> tour_chapters{"First steps", "Things that move",
                                                               "Off the ground", "Hard knocks", "The final"};
std::span<const TourStage> tour_stages();

/// The stars that unlock each pattern beyond the free ones.
inline constexpr std::array<int, Skin::patterns - Skin::free_patterns> stars_for_patterns{6, 16, 30, 48};

/// Returns the medal for a round against bots, as an index into `medal_names`. It goes by the place, or in
/// football by the margin.
std::optional<std::size_t> medal_for_round(const Round& round, const Setup& setup, Slot player);

/// Gold counts three stars, silver two and bronze one.
inline std::size_t stars_for(std::optional<std::size_t> medal) {
    return medal_names.size() - medal.value_or(medal_names.size());
}

struct TourProgress {
    std::optional<std::size_t> medal_on(std::string_view level) const;
    /// Keeps the medal, unless there is a better one.
    void award(std::string_view level, std::size_t medal);
    int stars() const;
    /// Each medal opens one more stage. Two are open from the start, so that nobody is stuck on one.
    bool is_open(std::size_t stage) const;
    /// Returns how many patterns the player can choose from.
    std::uint8_t patterns() const;

    /// The medals go by the level's name.
    std::map<std::string, std::size_t, std::less<>> medals;
};

} // namespace marble::client
