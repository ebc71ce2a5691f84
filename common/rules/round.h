// One round of play: what is fixed when it begins, and the state that changes with every tick.
#pragma once

#include "common/level/level.h"
#include "common/sim/input.h"
#include "common/sim/tick.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace marble {

struct Mode;

/// Raise it whenever the same level and inputs would give another round. Clients predict with their own
/// copy of the rules, so they must have the server's version.
inline constexpr std::uint16_t rules_version = 1;

inline constexpr std::size_t max_players = 64;

/// From the first player's arrival to the countdown, so that the others have time to load the level.
inline constexpr Ticks waiting_time = std::chrono::seconds{1};
inline constexpr Ticks countdown_time = std::chrono::seconds{3};
inline constexpr Ticks results_time = std::chrono::seconds{6};
inline constexpr Ticks respawn_time = std::chrono::seconds{1};

/// The same for the whole round, on the server and on every client.
struct Setup {
    Setup(std::shared_ptr<const Level> round_level, const Mode& round_mode, const Tuning& round_tuning,
          std::size_t slots);

    const Map& map() const { return level->map; }

    std::shared_ptr<const Level> level;
    const Mode* mode;
    Tuning tuning;
    std::size_t capacity;
    /// Never empty.
    std::vector<Vec> start_places;
};

enum class Phase : std::uint8_t { Waiting, Countdown, Playing, Results };

std::string_view phase_name(Phase phase);

/// The rules' side of a slot. It is in use while the marble in the same slot is not absent.
struct Player {
    bool bot = false;
    /// What was used in the last tick. Clients assume that a rival goes on holding it.
    Input input{};
    std::int32_t score = 0;
    /// Where the marble comes back after a fall: its start, or its last checkpoint.
    Vec home{};
    Ticks falling_for{};
    std::optional<Ticks> finish_time{};

    friend bool operator==(const Player&, const Player&) = default;
};

/// A plain value, like the world in it. A snapshot is one of these.
struct Round {
    Round() = default;
    Round(const Setup& setup, Tick start)
        : tick(start), world(setup.map(), setup.capacity), players(setup.capacity) {}

    bool in_use(Slot slot) const { return world.marbles[slot].state != MarbleState::Absent; }

    Tick tick;
    Phase phase = Phase::Waiting;
    Ticks phase_age{};
    World world;
    std::vector<Player> players;

    friend bool operator==(const Round&, const Round&) = default;
};

/// What is left of the level's time limit; nothing once the round has its results.
Ticks time_left(const Round& round, const Setup& setup);

/// The results have been shown for long enough, and it is time for the next level.
bool is_done(const Round& round);

/// The slots in use, best first: by score, then by who finished earlier.
std::vector<Slot> standings(const Round& round);

} // namespace marble
