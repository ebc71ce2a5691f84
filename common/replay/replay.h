// A replay file, read into memory.
#pragma once

#include "common/base/result.h"
#include "common/replay/parts.h"

#include <array>
#include <filesystem>
#include <memory>

namespace marble {

inline constexpr std::string_view replay_extension = ".replay";

struct Role {
    std::string name;
    Look look{};
};

using Cast = std::array<Role, max_players>;

struct Replay {
    /// It can be played again, and verified, only by the rules that recorded it. Any others show its film.
    bool can_be_simulated() const { return rules == rules_version; }
    Ticks length() const { return starts.back(); }
    /// Who had each slot after so many ticks, or had it last.
    Cast cast_at(Ticks moment) const;

    std::uint16_t rules;
    Setup setup;
    ReplayHeading heading;
    std::vector<ReplaySegment> segments{};
    /// How many ticks come before each segment, and last, how many there are in all.
    std::vector<Ticks> starts{Ticks{}};
    /// Nothing if the file was cut short.
    std::optional<ReplayEnding> ending{};
};

/// A file that was cut short gives as much as is whole.
Result<std::shared_ptr<const Replay>> read_replay(ByteView file);
Result<std::shared_ptr<const Replay>> load_replay(const std::filesystem::path& file);

} // namespace marble
