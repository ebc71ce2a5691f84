#include "common/replay/parts.h"

#include "common/net/archive.h"
#include "common/net/input_packing.h"
#include "common/replay/blocks.h"

namespace marble {
namespace {

constexpr std::size_t max_text = 128;
constexpr std::size_t max_packed = 1 << 18;
constexpr std::size_t max_changes = 4 * max_players * max_segment_length.count();
constexpr std::size_t max_dials = 256;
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

/// By name, so that dials can come and go. One that the file lacks keeps its default.
template <typename Archive>
void serialize_dials(Archive& archive, Tuning& tuning) {
    std::size_t count = dials.size();
    archive(in_range(count, 0, max_dials));
    for (std::size_t number = 0; number < std::min(count, max_dials); ++number) {
        std::string name{Archive::reads ? "" : dials[number].name};
        std::int32_t value = Archive::reads ? 0 : dials[number].in(tuning);
        archive(bounded(name, max_text), value);
        if (const auto* dial = std::ranges::find(dials, name, &Dial::name);
            Archive::reads && dial != dials.end()) {
            archive.require(value >= dial->low.units && value <= dial->high.units);
            dial->in(tuning) = value;
        }
    }
}

} // namespace

template <typename Archive>
void serialize(Archive& archive, ReplayLevel& level) {
    archive(bounded(level.text, max_level_bytes));
}

template <typename Archive>
void serialize(Archive& archive, ReplayHeading& heading) {
    constexpr std::int64_t year_9999 = 253'370'764'800;
    std::int64_t seconds = heading.date.time_since_epoch().count();
    archive(bounded(heading.mode, max_text), in_range(heading.capacity, 1, max_players),
            heading.first_tick.count, in_range(seconds, 0, year_9999));
    serialize_dials(archive, heading.tuning);
    if constexpr (Archive::reads) {
        heading.date = std::chrono::sys_seconds{std::chrono::seconds{seconds}};
    }
}

template <typename Archive>
void serialize(Archive& archive, Casting& casting) {
    archive(casting.tick, in_range(casting.slot, 0, max_players - 1), bounded(casting.name, max_text),
            in_range(casting.look.colour, 0, Look::colours - 1),
            in_range(casting.look.pattern, 0, Look::patterns - 1));
}

template <typename Archive>
void serialize(Archive& archive, Movement& movement) {
    archive(movement.tick, movement.slot,
            in_range(movement.kind, Movement::Kind::Departure, Movement::Kind::BotArrival));
}

template <typename Archive>
void serialize(Archive& archive, ReplaySegment& segment) {
    archive(in_range(segment.length, 1, max_segment_length.count()), bounded(segment.castings, max_changes),
            bounded(segment.keyframe, max_packed), bounded(segment.movements, max_changes),
            bounded(segment.inputs, max_packed));
    if constexpr (Archive::reads) {
        segment.checks.resize(segment.length);
        segment.film.resize(
            1 + static_cast<std::size_t>((Ticks{segment.length - 1} + frame_interval) / frame_interval));
    }
    for (std::uint16_t& check : segment.checks) {
        archive(full_width(check));
    }
    for (Bytes& frame : segment.film) {
        archive(bounded(frame, max_packed));
    }
}

template <typename Archive>
void serialize(Archive& archive, ReplayEnding& ending) {
    archive(full_width(ending.checksum));
}

Bytes write_part(const ReplayPart& part) {
    Bytes content;
    write_archive(part, content);
    return make_block(content);
}

std::optional<ReplayPart> read_part(ByteView content) {
    return read_archive<ReplayPart>(content);
}

void pack_records(std::span<TickRecord> records, ReplaySegment& segment) {
    using Kind = Movement::Kind;
    segment.length = 0;
    segment.movements.clear();
    for (const TickRecord& record : records) {
        for (const Slot slot : record.departures) {
            segment.movements.push_back({segment.length, slot, Kind::Departure});
        }
        for (const Arrival arrival : record.arrivals) {
            segment.movements.push_back(
                {segment.length, arrival.slot, arrival.bot ? Kind::BotArrival : Kind::Arrival});
        }
        ++segment.length;
    }
    segment.inputs.clear();
    BitWriter writer{segment.inputs};
    code_inputs(writer, records);
}

std::optional<std::vector<TickRecord>> unpack_records(const ReplaySegment& segment, std::size_t capacity) {
    std::vector<TickRecord> records(segment.length, TickRecord{capacity});
    for (const auto [tick, slot, kind] : segment.movements) {
        if (tick >= records.size() || slot >= capacity) {
            return std::nullopt;
        }
        if (kind == Movement::Kind::Departure) {
            records[tick].departures.push_back(slot);
        } else {
            records[tick].arrivals.push_back({slot, kind == Movement::Kind::BotArrival});
        }
    }
    BitReader reader{segment.inputs};
    code_inputs(reader, std::span{records});
    return reader.read_whole() ? std::optional{std::move(records)} : std::nullopt;
}

} // namespace marble
