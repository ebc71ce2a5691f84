#include "common/replay/block_content.h"

#include "common/net/archive.h"
#include "common/net/input_packing.h"
#include "common/replay/blocks.h"

namespace marble::inline replay {
namespace {

constexpr std::size_t max_text = 128;
constexpr std::size_t max_packed = 1 << 18;
constexpr std::size_t max_changes = 4 * max_players * max_segment_length.count();
constexpr std::size_t max_named_values = 256;
constexpr int usual_change_bits = 4;

/// Slot by slot, so that those which are empty compress to nothing.
template <typename Coder>
void code_inputs(Coder& coder, std::span<TickRecord> records) {
    for (std::size_t slot = 0; slot < records.front().inputs.size(); ++slot) {
        Input before;
        for (TickRecord& record : records) {
            code_input(coder, record.inputs[slot], before, usual_change_bits);
            before = record.inputs[slot];
        }
    }
}

/// Serializes the tuning by name, so that parameters can come and go. One that the file lacks keeps its
/// default.
template <typename Archive>
void serialize_tuning_params(Archive& archive, Tuning& tuning) {
    std::size_t count = tuning_params.size();
    archive(in_range(count, 0, max_named_values));
    for (std::size_t number = 0; number < std::min(count, max_named_values); ++number) {
        std::string name{Archive::reads ? "" : tuning_params[number].name};
        std::int32_t value = Archive::reads ? 0 : tuning_params[number].in(tuning);
        archive(bounded(name, max_text), value);
        if (const auto param = std::ranges::find(tuning_params, name, &TuningParam::name);
            Archive::reads && param != tuning_params.end()) {
            archive.require(value >= param->low.units && value <= param->high.units);
            param->in(tuning) = value;
        }
    }
}

JoinLeave::Kind kind_of(Arrival arrival) {
    using Kind = JoinLeave::Kind;
    if (arrival.team) {
        return arrival.team == Team::Orange ? Kind::OrangeArrival : Kind::BlueArrival;
    }
    return arrival.bot ? Kind::BotArrival : Kind::Arrival;
}

std::optional<Team> team_in(JoinLeave::Kind kind) {
    if (kind < JoinLeave::Kind::OrangeArrival) {
        return std::nullopt;
    }
    return kind == JoinLeave::Kind::OrangeArrival ? Team::Orange : Team::Blue;
}

struct NamedValue {
    std::string name;
    std::int32_t value = 0;
};

void serialize(auto& archive, NamedValue& named) {
    archive(bounded(named.name, max_text), named.value);
}

} // namespace

/// Serializes by name the options that differ from `Rules{}`.
template <typename Archive>
void serialize(Archive& archive, ReplayRules& stored) {
    std::vector<NamedValue> values;
    if constexpr (Archive::reads) {
        archive(bounded(values, max_named_values));
        for (const auto& [name, value] : values) {
            if (const RuleOption* option = find_rule_option(name);
                option != nullptr && value >= 0 && value <= option->high) {
                option->set(stored.rules, value);
            } else {
                stored.has_unknown = true;
            }
        }
    } else {
        for (const RuleOption& option : rule_options()) {
            if (option.get(stored.rules) != option.get({})) {
                values.push_back({std::string{option.name}, option.get(stored.rules)});
            }
        }
        archive(bounded(values, max_named_values));
    }
}

void serialize(auto& archive, ReplayLevel& level) {
    archive(bounded(level.text, max_level_bytes));
}

template <typename Archive>
void serialize(Archive& archive, ReplayHeader& header) {
    constexpr std::int64_t year_9999 = 253'370'764'800;
    std::int64_t seconds = header.date.time_since_epoch().count();
    archive(bounded(header.mode, max_text), in_range(header.capacity, 1, max_players),
            header.first_tick.count, in_range(seconds, 0, year_9999));
    serialize_tuning_params(archive, header.tuning);
    if constexpr (Archive::reads) {
        header.date = std::chrono::sys_seconds{std::chrono::seconds{seconds}};
    }
}

void serialize(auto& archive, RosterChange& roster_change) {
    archive(roster_change.tick, in_range(roster_change.slot, 0, max_players - 1),
            bounded(roster_change.name, max_text), in_range(roster_change.skin.colour, 0, Skin::colours - 1),
            in_range(roster_change.skin.pattern, 0, Skin::patterns - 1));
}

void serialize(auto& archive, JoinLeave& join_leave) {
    archive(join_leave.tick, join_leave.slot,
            in_range(join_leave.kind, JoinLeave::Kind::Departure, JoinLeave::Kind::BlueArrival));
}

template <typename Archive>
void serialize(Archive& archive, ReplaySegment& segment) {
    archive(in_range(segment.length, 1, max_segment_length.count()),
            bounded(segment.roster_changes, max_changes), bounded(segment.keyframe, max_packed),
            bounded(segment.joins_and_leaves, max_changes), bounded(segment.inputs, max_packed));
    if constexpr (Archive::reads) {
        segment.checks.resize(segment.length);
        segment.fallback_frames.resize(
            1 + static_cast<std::size_t>((Ticks{segment.length - 1} + frame_interval) / frame_interval));
    }
    for (std::uint16_t& check : segment.checks) {
        archive(full_width(check));
    }
    for (Bytes& frame : segment.fallback_frames) {
        archive(bounded(frame, max_packed));
    }
}

void serialize(auto& archive, ReplayFooter& footer) {
    archive(full_width(footer.checksum));
}

Bytes write_block(const BlockContent& part) {
    Bytes content;
    write_archive(part, content);
    return make_block(content);
}

std::optional<BlockContent> read_block_content(ByteView content) {
    return read_archive<BlockContent>(content);
}

void pack_records(std::span<TickRecord> records, ReplaySegment& segment) {
    segment.length = 0;
    segment.joins_and_leaves.clear();
    for (const TickRecord& record : records) {
        for (const Slot slot : record.departures) {
            segment.joins_and_leaves.push_back({segment.length, slot, JoinLeave::Kind::Departure});
        }
        for (const Arrival arrival : record.arrivals) {
            segment.joins_and_leaves.push_back({segment.length, arrival.slot, kind_of(arrival)});
        }
        ++segment.length;
    }
    segment.inputs.clear();
    BitWriter writer{segment.inputs};
    code_inputs(writer, records);
}

std::optional<std::vector<TickRecord>> unpack_records(const ReplaySegment& segment, std::size_t capacity) {
    std::vector<TickRecord> records(segment.length, TickRecord{capacity});
    for (const auto [tick, slot, kind] : segment.joins_and_leaves) {
        if (tick >= records.size() || slot >= capacity) {
            return std::nullopt;
        }
        if (kind == JoinLeave::Kind::Departure) {
            records[tick].departures.push_back(slot);
        } else {
            records[tick].arrivals.push_back({slot, kind == JoinLeave::Kind::BotArrival, team_in(kind)});
        }
    }
    BitReader reader{segment.inputs};
    code_inputs(reader, std::span{records});
    return reader.read_whole() ? std::optional{std::move(records)} : std::nullopt;
}

} // namespace marble::inline replay
