// A replay file, read into memory.
#pragma once

#include "common/base/result.h"
#include "common/replay/block_content.h"

#include <array>
#include <filesystem>
#include <memory>

namespace marble::inline replay {

inline constexpr std::string_view replay_extension = ".replay";

struct PlayerInfo {
    std::string name;
    Skin skin{};
};

using ReplayRoster = std::array<PlayerInfo, max_players>;

struct Replay {
    /// Returns true under the rules that recorded the replay, which alone can simulate and verify it. Any
    /// others show its fallback frames.
    bool can_be_simulated() const { return recorded_rules_version == rules_version && !has_unknown_options; }
    Ticks length() const { return starts.back(); }
    /// Returns who had each slot after so many ticks, or had it last.
    ReplayRoster roster_at(Ticks moment) const;

    std::uint16_t recorded_rules_version;
    Setup setup;
    ReplayHeader header;
    bool has_unknown_options = false;
    std::vector<ReplaySegment> segments{};
    /// How many ticks come before each segment, and last, how many there are in all.
    std::vector<Ticks> starts{Ticks{}};
    /// There is no footer if the file was cut short.
    std::optional<ReplayFooter> footer{};
};

/// Parses a replay. A file that was cut short gives as much as is whole.
Result<std::shared_ptr<const Replay>> read_replay(ByteView file);
Result<std::shared_ptr<const Replay>> load_replay(const std::filesystem::path& file);

} // namespace marble::inline replay
