#include "server/core/replay_recorder.h"

#include "common/replay/replay.h"

#include <fmt/chrono.h>

#include <algorithm>

namespace marble::server {

void ReplayRecorder::begin(const RotationEntry& entry, const Setup& setup, const Round& round, WallTime date,
                           std::uint32_t number) {
    recorder_.emplace(setup, round, entry.replay_prefix, date);
    name_ = fmt::format("{:%Y%m%d-%H%M%S}-{:08x}{}", fmt::gmtime(date.time_since_epoch().count()), number,
                        replay_extension);
    size_ = 0;
}

void ReplayRecorder::note(const TickRecord& record, const Round& round, const Events& events) {
    if (!recorder_) {
        return;
    }
    recorder_->note(record, round);
    // A person's time goes on record now, and must never point to a file that lacks it.
    if (std::ranges::any_of(events, [&](const Event& event) {
            return event.kind == EventKind::Finish && !round.players[event.marble].bot;
        })) {
        recorder_->flush(round);
    }
    collect(round);
}

void ReplayRecorder::end(const Round& round) {
    if (recorder_) {
        recorder_->end(round);
        collect(round);
    }
}

void ReplayRecorder::flush(Outbox& out) {
    std::ranges::move(std::exchange(chunks_, {}), std::back_inserter(out.events));
}

void ReplayRecorder::collect(const Round& round) {
    Bytes bytes = recorder_->take();
    full_size_ = recorder_->size();
    const bool ended = recorder_->has_ended();
    const std::size_t offset = std::exchange(size_, size_ + bytes.size());
    if (size_ <= max_sent_replay) {
        // It is the largest thing in an arena, so it is not left to double.
        kept_.reserve(size_ > kept_.capacity() ? size_ + size_ / 8 : 0);
        append(kept_, bytes);
    }
    if (ended || !bytes.empty()) {
        chunks_.push_back({name_, offset, std::move(bytes), ended});
    }
    if (!ended) {
        return;
    }
    // One that was skipped before it began is not what anyone means by the last round.
    if (round.phase >= Phase::Playing) {
        last_ = size_ <= max_sent_replay ? std::make_shared<const Bytes>(std::move(kept_)) : nullptr;
    }
    kept_ = {};
    recorder_.reset();
}

} // namespace marble::server
