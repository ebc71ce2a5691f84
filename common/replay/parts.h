// What the blocks of a replay hold: its level, its heading, a segment for every two seconds, and its ending.
// Unlike the messages of the network, these are stored, and cannot change within a format.
#pragma once

#include "common/base/bytes.h"
#include "common/net/look.h"
#include "common/rules/advance.h"

#include <chrono>
#include <string>
#include <variant>
#include <vector>

namespace marble {

inline constexpr Ticks max_segment_length{200};
inline constexpr Ticks frame_interval{10};

struct ReplayLevel {
    std::string text;
};

struct ReplayHeading {
    std::string mode;
    Tuning tuning;
    std::size_t capacity = 1;
    /// The round's tick before the first that is recorded.
    Tick first_tick;
    std::chrono::sys_seconds date{};
};

/// Who has a slot, from one tick of a segment on.
struct Casting {
    /// The change is seen after this many of its ticks.
    std::uint8_t tick = 0;
    Slot slot = 0;
    std::string name;
    Look look{};
};

struct Movement {
    enum class Kind : std::uint8_t { Departure, Arrival, BotArrival };

    /// Counted from 0 within the segment.
    std::uint8_t tick = 0;
    Slot slot = 0;
    Kind kind = Kind::Departure;
};

struct ReplaySegment {
    std::uint8_t length = 0;
    std::vector<Casting> castings{};

    // For the rules that recorded it.
    /// Of the round before its first tick.
    Bytes keyframe{};
    std::vector<Movement> movements{};
    Bytes inputs{};
    /// A `tick_check` after each tick.
    std::vector<std::uint16_t> checks{};

    /// For any other rules: frames before its first tick, after every `frame_interval`, and after its last.
    std::vector<Bytes> film{};
};

struct ReplayEnding {
    std::uint64_t checksum = 0;
};

using ReplayPart = std::variant<ReplayLevel, ReplayHeading, ReplaySegment, ReplayEnding>;

/// A whole block, ready for the file.
Bytes write_part(const ReplayPart& part);
/// From a block's content.
std::optional<ReplayPart> read_part(ByteView content);

/// Sets the length, the movements and the inputs.
void pack_records(std::span<TickRecord> records, ReplaySegment& segment);
std::optional<std::vector<TickRecord>> unpack_records(const ReplaySegment& segment, std::size_t capacity);

} // namespace marble
