#include "common/replay/verify.h"

#include "common/replay/flat_state.h"
#include "common/rules/checksum.h"

#include <algorithm>

namespace marble::inline replay {
namespace {

/// Simulates a segment, and returns false at the first tick that differs.
bool play(const ReplaySegment& segment, const Setup& setup, VerifyResult& verdict, Workspace& work) {
    const auto records = unpack_records(segment, setup.capacity);
    FlatState keyframe;
    FlatState frame;
    const auto shows = [&](const Bytes& packed) {
        FlatState seen;
        take_frame(verdict.round, seen);
        return unpack_row(packed, frame) && frame == seen;
    };
    if (!unpack_row(segment.keyframe, keyframe) || keyframe != keyframe_of(verdict.round) ||
        !shows(segment.fallback_frames.front())) {
        return false;
    }
    auto next_frame = segment.fallback_frames.begin() + 1;
    for (std::size_t tick = 0; tick < segment.length; ++tick) {
        ++verdict.played;
        if (!records) {
            return false;
        }
        advance(verdict.round, setup, (*records)[tick], work);
        const bool has_frame = Ticks{tick + 1} % frame_interval == Ticks{} || tick + 1 == segment.length;
        if (tick_check(verdict.round) != segment.checks[tick] || (has_frame && !shows(*next_frame))) {
            return false;
        }
        if (has_frame) {
            ++next_frame;
        }
    }
    return true;
}

} // namespace

VerifyResult verify(const Replay& replay) {
    VerifyResult verdict{Round{replay.setup, replay.header.first_tick}};
    Workspace work{replay.setup.marbles()};
    const bool same = std::ranges::all_of(replay.segments, [&](const ReplaySegment& segment) {
        return play(segment, replay.setup, verdict, work);
    });
    if (!same || (replay.footer && replay.footer->checksum != checksum(verdict.round))) {
        verdict.differs_at = verdict.played;
    }
    return verdict;
}

} // namespace marble::inline replay
