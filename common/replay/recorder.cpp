#include "common/replay/recorder.h"

#include "common/level/write.h"
#include "common/replay/blocks.h"
#include "common/rules/checksum.h"
#include "common/rules/modes.h"

namespace marble {
namespace {

constexpr std::size_t usual_film_bytes_per_marble = 256;

} // namespace

Bytes replay_opening(const Level& level) {
    Bytes bytes = replay_preamble();
    append(bytes, write_part(ReplayLevel{write_level(level)}));
    return bytes;
}

Recorder::Recorder(const Setup& setup, const Round& round, Bytes opening, std::chrono::sys_seconds date)
    : records_(max_segment_length.count(), TickRecord{setup.capacity}), ready_(std::move(opening)),
      size_(ready_.size()) {
    add(ReplayHeading{std::string{setup.mode->name}, setup.tuning, setup.capacity, round.tick, date});
    begin_segment(round);
}

void Recorder::cast(Slot slot, const std::string& name, Look look) {
    if (!ended_) {
        segment_.castings.push_back(
            {static_cast<std::uint8_t>(segment_.checks.size() + 1), slot, name, look});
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
        append(segment_.film.emplace_back(), ByteView{film_}.first(end).subspan(std::exchange(begin, end)));
    }
    add(std::move(segment_));
    begin_segment(round);
}

void Recorder::end(const Round& round) {
    if (!std::exchange(ended_, true)) {
        flush(round);
        add(ReplayEnding{checksum(round)});
        records_ = {};
    }
}

void Recorder::begin_segment(const Round& round) {
    segment_ = {};
    pack_row(keyframe_of(round), {}, segment_.keyframe);
    segment_.checks.reserve(max_segment_length.count());
    film_.clear();
    film_.reserve(usual_film_bytes_per_marble * round.world.marbles.size() + segment_.keyframe.size() * 2);
    frame_ends_.clear();
    last_frame_.clear();
    add_frame(round);
}

void Recorder::add_frame(const Round& round) {
    take_frame(round, frame_);
    pack_row(frame_, last_frame_, film_);
    frame_ends_.push_back(film_.size());
    std::swap(frame_, last_frame_);
}

void Recorder::add(const ReplayPart& part) {
    const Bytes block = write_part(part);
    size_ += block.size();
    if (size_ <= max_replay_bytes) {
        append(ready_, block);
    }
}

} // namespace marble
