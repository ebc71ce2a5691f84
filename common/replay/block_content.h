// What the blocks of a replay hold: its level, its header, its rule options, a segment for every two seconds,
// and its footer.
// Unlike the messages of the network, these are stored, and cannot change within a format.
#pragma once

#include "common/base/bytes.h"
#include "common/net/skin.h"
#include "common/rules/advance.h"

#include <chrono>
#include <string>
#include <variant>
#include <vector>

namespace marble::inline replay {

inline constexpr Ticks max_segment_length{200};
inline constexpr Ticks frame_interval{10};

struct ReplayLevel {
    std::string text;
};

struct ReplayHeader {
    std::string mode;
    Tuning tuning;
    std::size_t capacity = 1;
    /// The round's tick before the first that is recorded.
    Tick first_tick;
    std::chrono::sys_seconds date{};
};

/// The rule options, which follow the header from format 2 on.
struct ReplayRules {
    Rules rules;
    /// The file names an option, or gives one a value, that this version does not know.
    bool has_unknown = false;
};

/// Says who has a slot, from one tick of a segment on.
struct RosterChange {
    /// The change is seen after this many of the segment's ticks.
    std::uint8_t tick = 0;
    Slot slot = 0;
    std::string name;
    Skin skin{};
};

struct JoinLeave {
    /// From format 2 on, a person can arrive with a team that they chose.
    enum class Kind : std::uint8_t { Departure, Arrival, BotArrival, OrangeArrival, BlueArrival };

    /// The tick is counted from 0 within the segment.
    std::uint8_t tick = 0;
    Slot slot = 0;
    Kind kind = Kind::Departure;
};

struct ReplaySegment {
    std::uint8_t length = 0;
    std::vector<RosterChange> roster_changes{};

    // These members are for the rules that recorded the replay.
    /// The keyframe is the round before the segment's first tick.
    Bytes keyframe{};
    std::vector<JoinLeave> joins_and_leaves{};
    Bytes inputs{};
    /// There is a `tick_check` after each tick.
    std::vector<std::uint16_t> checks{};

    /// Any other rules show these frames, from before the first tick, after every `frame_interval`, and after
    /// the last.
    std::vector<Bytes> fallback_frames{};
};

struct ReplayFooter {
    std::uint64_t checksum = 0;
};

using BlockContent = std::variant<ReplayLevel, ReplayHeader, ReplaySegment, ReplayFooter, ReplayRules>;

/// Returns a whole block, ready for the file.
Bytes write_block(const BlockContent& part);
/// Decodes a block's content, or returns nothing if it is invalid.
std::optional<BlockContent> read_block_content(ByteView content);

/// Sets the segment's length, joins and leaves, and inputs from the records.
void pack_records(std::span<TickRecord> records, ReplaySegment& segment);
std::optional<std::vector<TickRecord>> unpack_records(const ReplaySegment& segment, std::size_t capacity);

} // namespace marble::inline replay
