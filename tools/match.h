// `marble-tool match`: one round of bots, as fast as the CPU allows.
#pragma once

#include "common/base/result.h"
#include "common/bots/skill.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble {

struct MatchOptions {
    std::string level;
    /// Empty for the level's first.
    std::string mode;
    std::size_t bots = 6;
    std::vector<Skill> skills{Skill::Hard};
    std::uint64_t seed = 1;
    /// Empty for none.
    std::string record;
    bool json = false;
};

/// The same options give the same round.
std::optional<Error> match(const MatchOptions& options);

} // namespace marble
