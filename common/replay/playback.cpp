#include "common/replay/playback.h"

#include "common/replay/flat_state.h"

#include <algorithm>

namespace marble::inline replay {
namespace {

/// Further than a marble can roll between two frames.
constexpr Fixed furthest_roll = max_top_speed * (frame_interval.count() + 2);

} // namespace

std::optional<std::vector<Round>> read_fallback_frames(const ReplaySegment& segment, const Setup& setup) {
    std::vector<Round> frames;
    FlatState row;
    for (const Bytes& packed : segment.fallback_frames) {
        auto frame = unpack_row(packed, row) ? round_from_frame(row, setup) : std::nullopt;
        if (!frame) {
            return std::nullopt;
        }
        frames.push_back(std::move(*frame));
    }
    return frames;
}

Playback::Playback(std::shared_ptr<const Replay> replay)
    : replay_(std::move(replay)), length_(replay_->length()), work_(replay_->setup.marbles()) {}

Result<Playback> Playback::open(std::shared_ptr<const Replay> replay) {
    if (replay->segments.empty()) {
        return Error{"the replay was cut short before anything was played"};
    }
    Playback playback{std::move(replay)};
    return playback.enter(0) ? Result{std::move(playback)}
                             : Error{"the replay is damaged: its first seconds cannot be read"};
}

bool Playback::step() {
    if (position_ >= length_ || (position_ == replay_->starts[segment_ + 1] && !enter(segment_ + 1))) {
        return false;
    }
    const auto tick = static_cast<std::size_t>((position_++ - replay_->starts[segment_]).count());
    if (replay_->can_be_simulated()) {
        advance(round_, replay_->setup, records_[tick], work_);
    } else {
        show_fallback_frame();
    }
    return true;
}

void Playback::seek(Ticks moment) {
    const std::vector<Ticks>& starts = replay_->starts;
    // The segment in which that tick is played, so that the way there is the same as by stepping.
    const auto segment_of = [&] {
        const auto after = std::lower_bound(starts.begin() + 1, starts.end(), std::min(moment, length_));
        return static_cast<std::size_t>(after - starts.begin()) - 1;
    };
    while (!enter(segment_of())) {
    }
    while (position_ < moment && step()) {
    }
}

bool Playback::enter(std::size_t segment) {
    const ReplaySegment& stored = replay_->segments[segment];
    const Setup& setup = replay_->setup;
    std::optional<Round> first;
    if (replay_->can_be_simulated()) {
        FlatState row;
        auto records = unpack_records(stored, setup.capacity);
        first = records && unpack_row(stored.keyframe, row) ? round_from_keyframe(row, setup) : std::nullopt;
        if (first) {
            records_ = std::move(*records);
        }
    } else if (auto fallback_frames = read_fallback_frames(stored, setup)) {
        fallback_frames_ = std::move(*fallback_frames);
        first = fallback_frames_.front();
    }
    if (!first) {
        length_ = replay_->starts[segment];
        return false;
    }
    segment_ = segment;
    position_ = replay_->starts[segment];
    round_ = std::move(*first);
    round_.tick = replay_->header.first_tick + position_;
    work_.events.clear();
    return true;
}

/// Interpolates between two frames: marbles roll in a straight line, and all else is as in the earlier one.
void Playback::show_fallback_frame() {
    const Ticks into = position_ - replay_->starts[segment_];
    const Ticks length{replay_->segments[segment_].length};
    const auto earlier = static_cast<std::size_t>((into - Ticks{1}) / frame_interval);
    const Ticks since = into - frame_interval * static_cast<int>(earlier);
    const Ticks span = std::min(frame_interval, length - (into - since));
    const Round& from = fallback_frames_[earlier];
    const Round& to = fallback_frames_[earlier + 1];
    round_ = since == span ? to : from;
    round_.tick = replay_->header.first_tick + position_;
    round_.phase_age += since == span ? Ticks{} : since;
    round_.world.clock += since < span && to.world.clock > from.world.clock ? since : Ticks{};
    for (Slot slot = 0; slot < from.world.marbles.size(); ++slot) {
        const Marble& before = from.world.marbles[slot];
        const Marble& after = to.world.marbles[slot];
        const Vec way = after.position - before.position;
        const bool came_back = before.state != MarbleState::Rolling && after.state != before.state;
        if (is_in_play(before.state) && to.in_use(slot) && !came_back && from.bout.number == to.bout.number &&
            before.teleports == after.teleports && squared(way) < squared(furthest_roll)) {
            round_.world.marbles[slot].velocity = way / span.count();
            round_.world.marbles[slot].position = before.position + scaled(way, since.count(), span.count());
        }
    }
}

} // namespace marble::inline replay
