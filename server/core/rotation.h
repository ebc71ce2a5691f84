// The levels that a server plays, in turn, with all that can be prepared before a round needs it.
#pragma once

#include "common/base/result.h"
#include "common/bots/survey.h"
#include "common/level/level.h"
#include "common/net/reliable.h"
#include "common/rules/modes.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marble {

struct Fixture {
    /// For a full arena.
    Setup setup;
    Survey survey;
    Digest hash;
    /// The encoded `LevelFile` message.
    SharedBytes file;
};

/// Never empty.
using Rotation = std::vector<std::shared_ptr<const Fixture>>;

/// Each level in each of its modes; or, if `only_mode` is not empty, the levels that fit that one.
Result<Rotation> make_rotation(std::span<const std::shared_ptr<const Level>> levels,
                               std::string_view only_mode, const Tuning& tuning);

} // namespace marble
