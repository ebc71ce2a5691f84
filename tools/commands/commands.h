// The commands of marble-tool, with their options. Each is in the file of its name.
#pragma once

#include "common/base/result.h"
#include "common/bots/skill.h"
#include "common/net/network_simulator.h"
#include "common/rules/options.h"
#include "common/sim/input.h"
#include "common/sim/world.h"
#include "tools/harness/bot_driver.h"
#include "tools/harness/net_stats.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble::tools {

struct CheckOptions {
    /// Levels are files, folders of them, or the names of bundled levels.
    std::vector<std::string> levels;
    bool solve = false;
    bool json = false;
};

std::optional<Error> check(const CheckOptions& options);

struct RenderOptions {
    std::string level;
    /// An empty name means standard output.
    std::string output;
};

std::optional<Error> render(const RenderOptions& options);

inline constexpr std::size_t max_traced_marbles = 4096;

struct TraceOptions {
    std::string level;
    int ticks = 0;
    /// With no marbles given, there is one at rest on the first start.
    std::vector<Marble> marbles;
    Input push;
    std::optional<std::string> script;
};

std::optional<Error> trace(const TraceOptions& options);

struct MatchOptions {
    std::string level;
    /// An empty mode means the level's first.
    std::string mode;
    std::size_t bots = 6;
    std::vector<Skill> skills{Skill::Hard};
    std::uint64_t seed = 1;
    Rules rules = default_rules;
    /// The replay is written to this file, unless the name is empty.
    std::string record;
    bool json = false;
};

/// Plays the round. The same options give the same round.
std::optional<Error> match(const MatchOptions& options);

struct CupOptions {
    /// With no levels, the bundled ones are played.
    std::vector<std::string> levels;
    std::string mode;
    std::int32_t rounds = 5;
    std::size_t bots = 6;
    std::vector<Skill> skills{Skill::Hard};
    std::uint64_t seed = 1;
    Rules rules = default_rules;
    bool json = false;
};

/// Plays the cup. The same options give the same cup.
std::optional<Error> cup(const CupOptions& options);

struct VerifyOptions {
    std::string replay;
    bool json = false;
};

std::optional<Error> verify_file(const VerifyOptions& options);

struct SwarmOptions {
    std::string server;
    int players = 0;
    double seconds = 0;
    std::string name = "Swarm";
    std::string password;
    /// A name picks one of the server's named arenas.
    std::string arena;
    NetworkConditions added;
    InputStyle input_style = InputStyle::Stick;
    std::optional<Ticks> input_delay{};
    bool json = false;
};

/// Runs the swarm, and fails only if no client got in.
std::optional<Error> swarm(const SwarmOptions& options);

struct NetsimOptions {
    int players = 16;
    double seconds = 60;
    NetworkConditions conditions{std::chrono::milliseconds{150}, std::chrono::milliseconds{20}, 5, 1};
    std::uint64_t seed = 1;
    std::string level = "scrum";
    /// An empty mode means each of the level's modes in turn.
    std::string mode{};
    InputStyle input_style = InputStyle::Stick;
    std::optional<Ticks> input_delay{};
    /// If this is set, only so many clients have the `conditions`. The others have `fast_round_trip`, and
    /// jitter and loss in proportion.
    std::optional<int> slow{};
    Time fast_round_trip = std::chrono::milliseconds{30};
    bool interpolate_rivals = false;
    bool json = false;
};

struct NetsimStats {
    NetStats usual;
    /// These are the figures of the fast clients, if there are any.
    NetStats fast;
};

/// Runs the simulation. The same options give the same figures.
Result<NetsimStats> simulate(const NetsimOptions& options);

/// Fails, naming the seed, if a client does not get in, loses its place or desyncs.
std::optional<Error> netsim(const NetsimOptions& options);

struct AdminOptions {
    /// An empty path means the user's own server, or else the system's.
    std::string data_dir;
    /// With no words, commands are read from standard input.
    std::vector<std::string> words;
};

std::optional<Error> admin(const AdminOptions& options);

struct PingOptions {
    std::string server;
    bool json = false;
};

std::optional<Error> ping(const PingOptions& options);

/// Plays the first of `levels`, or of the bundled ones, and prints the scoreboard.
std::optional<Error> demo(const std::vector<std::string>& levels);

} // namespace marble::tools
