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

/// A level's name and its mode's, by which it is known across reloads.
using LevelName = std::pair<std::string, std::string>;

struct RotationEntry {
    /// Bakes all that is needed, which on a large map takes seconds.
    RotationEntry(const std::shared_ptr<const Level>& level, const Mode& mode, const Tuning& tuning);

    Setup setup_for(const Rules& rules, std::size_t capacity) const;
    LeaderboardKey leaderboard_key(const Rules& rules) const {
        return {hash, std::string{setup.mode->name}, setup.tuning, setup.level->name,
                rules_for_mode(rules, setup.mode->name)};
    }
    LevelName name() const { return {setup.level->name, std::string{setup.mode->name}}; }

    /// The setup is that of a full arena with the default rules.
    Setup setup;
    NavData nav_data;
    Digest hash;
    /// The encoded `LevelFile` message.
    SharedBytes file;
    /// Each replay on this level begins with these bytes.
    Bytes replay_prefix;
    LevelPreview preview;
};

/// A rotation is never empty.
using Rotation = std::vector<std::shared_ptr<const RotationEntry>>;

using Levels = std::vector<std::shared_ptr<const Level>>;

/// Makes an entry of each level in each of `modes` that it fits. With none given, all count. An entry in
/// `earlier` that has the very same level, mode and tuning is reused.
Result<Rotation> make_rotation(const Levels& levels, const std::vector<std::string>& modes,
                               const Tuning& tuning, const Rotation& earlier = {});

const RotationEntry& lobby_entry();

/// Returns the index in `rotation` of the entry with the level's name and the mode of `entry`. If there are
/// several, the very same one goes first, and then one with the same map.
std::optional<std::size_t> place_in_rotation(const Rotation& rotation, const RotationEntry& entry);

} // namespace marble::server
