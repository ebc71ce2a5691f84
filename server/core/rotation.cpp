#include "server/core/rotation.h"

#include "common/level/write.h"

#include <fmt/core.h>

namespace marble {

Result<Rotation> make_rotation(std::span<const std::shared_ptr<const Level>> levels,
                               std::string_view only_mode, const Tuning& tuning) {
    Rotation rotation;
    for (const auto& level : levels) {
        for (const Mode& mode : all_modes()) {
            if (level->allows(mode.name) && (only_mode.empty() || only_mode == mode.name)) {
                const Setup setup{level, mode, tuning, max_players};
                rotation.push_back(std::make_shared<const Fixture>(
                    Fixture{setup, Survey{setup}, key_from_hex(level_hash(*level)).value_or(Digest{}),
                            shared(LevelFile{write_level(*level)})}));
            }
        }
    }
    if (rotation.empty()) {
        return Error{
            fmt::format("{} be played in {}",
                        levels.size() == 1 ? "the level \"" + levels[0]->name + "\" cannot" : "no level can",
                        only_mode.empty() ? "any mode" : "the mode " + std::string{only_mode})};
    }
    return rotation;
}

} // namespace marble
