#include "common/replay/replay.h"

#include "common/level/parse.h"
#include "common/net/handshake.h"
#include "common/os/files.h"
#include "common/replay/blocks.h"
#include "common/rules/fields.h"
#include "common/rules/modes.h"
#include "common/text/names.h"
#include "common/text/printable.h"

namespace marble {
namespace {

const Error unreadable{"the replay is damaged: a part of it cannot be read, or is out of place"};

/// Nothing where the file ends.
Result<std::optional<ReplayPart>> next_part(BlockReader& blocks) {
    const auto content = blocks.next();
    if (!content || !*content) {
        return content ? Result{std::optional<ReplayPart>{}} : content.error();
    }
    auto part = read_part(**content);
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
    const auto heading = text ? expect<ReplayHeading>(blocks) : text.error();
    const auto level = heading ? parse_level(text->text, "the replay's level") : heading.error();
    if (!level) {
        return level.error();
    }
    const Mode* mode = find_mode(heading->mode);
    if (mode == nullptr || !level->level->allows(heading->mode)) {
        return Error{"the replay is of the mode \"" + printable(heading->mode) +
                     "\", which this version cannot play on its level"};
    }
    return Replay{blocks.rules(), Setup{level->level, *mode, heading->tuning, heading->capacity}, *heading};
}

} // namespace

Cast Replay::cast_at(Ticks moment) const {
    Cast cast;
    for (std::size_t number = 0; number < segments.size() && starts[number] <= moment; ++number) {
        for (const Casting& casting : segments[number].castings) {
            if (starts[number] + Ticks{casting.tick} <= moment) {
                cast[casting.slot] = {casting.name, casting.look};
            }
        }
    }
    return cast;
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
        const auto* ending = std::get_if<ReplayEnding>(&**part);
        // Short segments come only with finishes, so no real file has this many.
        const bool too_long = replay->length() > longest_phase ||
                              std::ssize(replay->segments) / 2 > longest_phase / max_segment_length;
        if (replay->ending || too_long || (segment == nullptr && ending == nullptr)) {
            return unreadable;
        }
        if (ending != nullptr) {
            replay->ending = *ending;
            continue;
        }
        for (Casting& casting : segment->castings) {
            casting.name = clean_name(casting.name, max_name_characters);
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

} // namespace marble
