#include "server/core/rotation.h"

#include "common/level/write.h"
#include "common/replay/recorder.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble {

Result<Rotation> make_rotation(const Levels& levels, const std::vector<std::string>& modes,
                               const Tuning& tuning) {
    Rotation rotation;
    for (const auto& level : levels) {
        for (const Mode& mode : all_modes()) {
            if (level->allows(mode.name) && (modes.empty() || std::ranges::count(modes, mode.name) > 0)) {
                const Setup setup{level, mode, tuning, max_players};
                rotation.push_back(std::make_shared<const Fixture>(
                    Fixture{setup, Survey{setup}, key_from_hex(level_hash(*level)).value_or(Digest{}),
                            shared(LevelFile{write_level(*level)}), replay_opening(*level)}));
            }
        }
    }
    if (rotation.empty()) {
        const std::string wanted =
            modes.empty() ? "any mode" : fmt::format("the mode {}", fmt::join(modes, " or "));
        if (levels.size() != 1) {
            return Error{"no level can be played in " + wanted};
        }
        const Level& level = *levels.front();
        return Error{fmt::format("the level \"{}\" cannot be played in {}{}{}", level.name, wanted,
                                 level.modes.empty() ? "" : "; its tiles and settings allow ",
                                 fmt::join(level.modes, ", "))};
    }
    return rotation;
}

} // namespace marble
