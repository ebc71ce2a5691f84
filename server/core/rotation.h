// The levels that a server plays, in turn, with all that can be prepared before a round needs it.
#pragma once

#include "common/base/result.h"
#include "common/bots/nav_data.h"
#include "common/level/level.h"
#include "common/net/reliable_channel.h"
#include "common/rules/modes.h"
#include "server/core/results.h"

#include <memory>
#include <string>
#include <vector>

namespace marble::server {

struct RotationEntry {
    LeaderboardKey leaderboard_key() const {
        return {hash, std::string{setup.mode->name}, setup.tuning, setup.level->name, setup.rules};
    }

    /// The setup is that of a full arena.
    Setup setup;
    NavData nav_data;
    Digest hash;
    /// The encoded `LevelFile` message.
    SharedBytes file;
    /// Each replay on this level begins with these bytes.
    Bytes replay_prefix;
};

/// A rotation is never empty.
using Rotation = std::vector<std::shared_ptr<const RotationEntry>>;

using Levels = std::vector<std::shared_ptr<const Level>>;

/// Makes an entry of each level in each of `modes` that it fits. With none given, all count. On a large map
/// that takes seconds, so an entry in `earlier` that has the very same level, mode, tuning and rules is
/// reused.
Result<Rotation> make_rotation(const Levels& levels, const std::vector<std::string>& modes,
                               const Tuning& tuning, const Rules& rules = default_rules,
                               const Rotation& earlier = {});

/// Returns the index in `rotation` of the entry with the level's name and the mode of `entry`. If there are
/// several, the very same one goes first, and then one with the same map.
std::optional<std::size_t> place_in_rotation(const Rotation& rotation, const RotationEntry& entry);

} // namespace marble::server
