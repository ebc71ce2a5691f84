#include "common/replay/replay.h"

#include "common/level/parse.h"
#include "common/net/handshake.h"
#include "common/os/files.h"
#include "common/replay/blocks.h"
#include "common/rules/modes.h"
#include "common/rules/state_fields.h"
#include "common/text/escape.h"
#include "common/text/names.h"

namespace marble::inline replay {
namespace {

const Error unreadable{"the replay is damaged: a part of it cannot be read, or is out of place"};

/// Returns the next block, or nothing where the file ends.
Result<std::optional<BlockContent>> next_part(BlockReader& blocks) {
    const auto content = blocks.next();
    if (!content || !*content) {
        return content ? Result{std::optional<BlockContent>{}} : content.error();
    }
    auto part = read_block_content(**content);
    return part ? Result{std::move(part)} : unreadable;
}

template <typename Part>
Result<Part> expect(BlockReader& blocks) {
    auto part = next_part(blocks);
    if (!part || !*part) {
        return part ? Error{"the replay was cut short before anything was played"} : part.error();
    }
    Part* wanted = std::get_if<Part>(&**part);
    return wanted != nullptr ? Result{std::move(*wanted)} : unreadable;
}

Result<Replay> read_beginning(BlockReader& blocks) {
    const auto text = expect<ReplayLevel>(blocks);
    const auto header = text ? expect<ReplayHeader>(blocks) : text.error();
    const auto level = header ? parse_level(text->text, "the replay's level") : header.error();
    if (!level) {
        return level.error();
    }
    const Mode* mode = find_mode(header->mode);
    if (mode == nullptr || !level->level->allows(header->mode)) {
        return Error{"the replay is of the mode \"" + printable(header->mode) +
                     "\", which this version cannot play on its level"};
    }
    const auto options = blocks.format() >= 2 ? expect<ReplayRules>(blocks) : ReplayRules{};
    if (!options) {
        return options.error();
    }
    return Replay{blocks.recorded_rules_version(),
                  Setup{level->level, *mode, header->tuning, header->capacity, options->rules}, *header,
                  options->has_unknown};
}

} // namespace

ReplayRoster Replay::roster_at(Ticks moment) const {
    ReplayRoster players;
    for (std::size_t number = 0; number < segments.size() && starts[number] <= moment; ++number) {
        for (const RosterChange& roster_change : segments[number].roster_changes) {
            if (starts[number] + Ticks{roster_change.tick} <= moment) {
                players[roster_change.slot] = {roster_change.name, roster_change.skin};
            }
        }
    }
    return players;
}

Result<std::shared_ptr<const Replay>> read_replay(ByteView file) {
    auto blocks = BlockReader::open(file);
    auto replay = blocks ? read_beginning(*blocks) : blocks.error();
    if (!replay) {
        return replay.error();
    }
    for (;;) {
        auto part = next_part(*blocks);
        if (!part) {
            return part.error();
        }
        if (!*part) {
            return std::make_shared<const Replay>(std::move(*replay));
        }
        auto* segment = std::get_if<ReplaySegment>(&**part);
        const auto* footer = std::get_if<ReplayFooter>(&**part);
        // Short segments come only with finishes, so no real file has this many.
        const bool too_long = replay->length() > longest_phase ||
                              std::ssize(replay->segments) / 2 > longest_phase / max_segment_length;
        if (replay->footer || too_long || (segment == nullptr && footer == nullptr)) {
            return unreadable;
        }
        if (footer != nullptr) {
            replay->footer = *footer;
            continue;
        }
        for (RosterChange& roster_change : segment->roster_changes) {
            roster_change.name = sanitize_text(roster_change.name, max_name_characters);
        }
        replay->starts.push_back(replay->length() + Ticks{segment->length});
        replay->segments.push_back(std::move(*segment));
    }
}

Result<std::shared_ptr<const Replay>> load_replay(const std::filesystem::path& file) {
    const auto bytes = read_file(file, max_replay_bytes);
    if (!bytes) {
        return bytes.error();
    }
    auto replay = read_replay(bytes_of(*bytes));
    return replay ? replay : Error{printable(file.string()) + ": " + replay.error().message};
}

} // namespace marble::inline replay
