#include "common/replay/verify.h"

#include "common/replay/rows.h"
#include "common/rules/checksum.h"

#include <algorithm>

namespace marble {
namespace {

/// Up to the first tick that differs.
bool play(const ReplaySegment& segment, const Setup& setup, Verdict& verdict, Workspace& work) {
    const auto records = unpack_records(segment, setup.capacity);
    NumberRow keyframe;
    NumberRow frame;
    const auto shows = [&](const Bytes& packed) {
        NumberRow seen;
        take_frame(verdict.round, seen);
        return unpack_row(packed, frame) && frame == seen;
    };
    if (!unpack_row(segment.keyframe, keyframe) || keyframe != keyframe_of(verdict.round) ||
        !shows(segment.film.front())) {
        return false;
    }
    auto next_frame = segment.film.begin() + 1;
    for (std::size_t tick = 0; tick < segment.length; ++tick) {
        ++verdict.played;
        if (!records) {
            return false;
        }
        advance(verdict.round, setup, (*records)[tick], work);
        const bool has_frame = Ticks{tick + 1} % frame_interval == Ticks{} || tick + 1 == segment.length;
        if (tick_check(verdict.round) != segment.checks[tick] || (has_frame && !shows(*next_frame++))) {
            return false;
        }
    }
    return true;
}

} // namespace

Verdict verify(const Replay& replay) {
    Verdict verdict{Round{replay.setup, replay.heading.first_tick}};
    Workspace work{replay.setup.marbles()};
    const bool same = std::ranges::all_of(replay.segments, [&](const ReplaySegment& segment) {
        return play(segment, replay.setup, verdict, work);
    });
    if (!same || (replay.ending && replay.ending->checksum != checksum(verdict.round))) {
        verdict.differs_at = verdict.played;
    }
    return verdict;
}

} // namespace marble
