#include "common/replay/recorder.h"

#include "common/level/write.h"
#include "common/replay/blocks.h"
#include "common/rules/checksum.h"
#include "common/rules/modes.h"

namespace marble::inline replay {
namespace {

constexpr std::size_t usual_frame_bytes_per_marble = 256;

} // namespace

Bytes replay_prefix(const Level& level) {
    Bytes bytes = replay_preamble();
    append(bytes, write_block(ReplayLevel{write_level(level)}));
    return bytes;
}

Recorder::Recorder(const Setup& setup, const Round& round, Bytes opening, std::chrono::sys_seconds date)
    : records_(max_segment_length.count(), TickRecord{setup.capacity}), ready_(std::move(opening)),
      size_(ready_.size()) {
    add(ReplayHeader{std::string{setup.mode->name}, setup.tuning, setup.capacity, round.tick, date});
    add(ReplayRules{setup.rules});
    begin_segment(round);
}

void Recorder::set_player(Slot slot, const std::string& name, Skin skin) {
    if (!ended_) {
        segment_.roster_changes.push_back(
            {static_cast<std::uint8_t>(segment_.checks.size() + 1), slot, name, skin});
    }
}

void Recorder::note(const TickRecord& record, const Round& round) {
    if (ended_) {
        return;
    }
    records_[segment_.checks.size()] = record;
    segment_.checks.push_back(tick_check(round));
    const Ticks length{segment_.checks.size()};
    if (length % frame_interval == Ticks{}) {
        add_frame(round);
    }
    if (round.phase == Phase::Results) {
        end(round);
    } else if (length == max_segment_length) {
        flush(round);
    }
}

void Recorder::flush(const Round& round) {
    if (segment_.checks.empty()) {
        return;
    }
    if (Ticks{segment_.checks.size()} % frame_interval != Ticks{}) {
        add_frame(round);
    }
    pack_records(std::span{records_}.first(segment_.checks.size()), segment_);
    std::size_t begin = 0;
    for (const std::size_t end : frame_ends_) {
        append(segment_.fallback_frames.emplace_back(),
               ByteView{fallback_frames_}.first(end).subspan(std::exchange(begin, end)));
    }
    add(std::move(segment_));
    begin_segment(round);
}

void Recorder::end(const Round& round) {
    if (!ended_) {
        ended_ = true;
        flush(round);
        add(ReplayFooter{checksum(round)});
        records_ = {};
    }
}

void Recorder::begin_segment(const Round& round) {
    segment_ = {};
    pack_row(keyframe_of(round), {}, segment_.keyframe);
    segment_.checks.reserve(max_segment_length.count());
    fallback_frames_.clear();
    fallback_frames_.reserve(usual_frame_bytes_per_marble * round.world.marbles.size() +
                             segment_.keyframe.size() * 2);
    frame_ends_.clear();
    last_frame_.clear();
    add_frame(round);
}

void Recorder::add_frame(const Round& round) {
    take_frame(round, frame_);
    pack_row(frame_, last_frame_, fallback_frames_);
    frame_ends_.push_back(fallback_frames_.size());
    std::swap(frame_, last_frame_);
}

void Recorder::add(const BlockContent& part) {
    const Bytes block = write_block(part);
    size_ += block.size();
    if (size_ <= max_replay_bytes) {
        append(ready_, block);
    }
}

} // namespace marble::inline replay
