// `marble-tool match`: one round of bots, as fast as the CPU allows.
#pragma once

#include "common/base/result.h"
#include "common/bots/skill.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble::tools {

struct MatchOptions {
    std::string level;
    /// An empty mode means the level's first.
    std::string mode;
    std::size_t bots = 6;
    std::vector<Skill> skills{Skill::Hard};
    std::uint64_t seed = 1;
    /// The replay is written to this file, unless the name is empty.
    std::string record;
    bool json = false;
};

/// Plays the round. The same options give the same round.
std::optional<Error> match(const MatchOptions& options);

} // namespace marble::tools
