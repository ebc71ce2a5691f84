// The levels that a server plays, in turn, with all that can be prepared before a round needs it.
#pragma once

#include "common/base/result.h"
#include "common/bots/survey.h"
#include "common/level/level.h"
#include "common/net/reliable.h"
#include "common/rules/modes.h"
#include "server/core/results.h"

#include <memory>
#include <string>
#include <vector>

namespace marble {

struct Fixture {
    Course course() const { return {hash, std::string{setup.mode->name}, setup.tuning, setup.level->name}; }

    /// For a full arena.
    Setup setup;
    Survey survey;
    Digest hash;
    /// The encoded `LevelFile` message.
    SharedBytes file;
    /// What each replay on it begins with.
    Bytes replay_opening;
};

/// Never empty.
using Rotation = std::vector<std::shared_ptr<const Fixture>>;

using Levels = std::vector<std::shared_ptr<const Level>>;

/// Makes a fixture of each level in each of `modes` that it fits. With none given, all count. On a large map
/// that takes seconds, so a fixture in `earlier` that has the very same level, mode and tuning is reused.
Result<Rotation> make_rotation(const Levels& levels, const std::vector<std::string>& modes,
                               const Tuning& tuning, const Rotation& earlier = {});

/// Returns the place in `rotation` of the fixture with the level's name and the mode of `fixture`. If there
/// are several, the very same one goes first, and then one with the same map.
std::optional<std::size_t> place_in_rotation(const Rotation& rotation, const Fixture& fixture);

} // namespace marble
