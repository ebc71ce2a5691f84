// `marble-tool netsim`: a server and its clients in one process, on virtual time, through a made-up network.
#pragma once

#include "common/base/result.h"
#include "common/net/faulty_path.h"
#include "tools/figures.h"
#include "tools/pilot.h"

#include <cstdint>
#include <optional>
#include <string>

namespace marble {

struct NetsimOptions {
    int players = 16;
    double seconds = 60;
    Conditions conditions{std::chrono::milliseconds{150}, std::chrono::milliseconds{20}, 5, 1};
    std::uint64_t seed = 1;
    std::string level = "scrum";
    /// Empty for each of the level's modes in turn.
    std::string mode{};
    Hands hands = Hands::Stick;
    Ticks input_delay{};
    bool interpolate_rivals = false;
    bool json = false;
};

/// The same options give the same figures.
Result<Figures> simulate(const NetsimOptions& options);

/// Fails, naming the seed, if a client does not get in, loses its place or falls out of step.
std::optional<Error> netsim(const NetsimOptions& options);

} // namespace marble
