#include "client/core/replay_player.h"

#include <algorithm>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

constexpr Ticks run_up = 2s;

} // namespace

/// Finds the highlights in the fallback frames, which is quick and works under any rules.
ReplayPlayer::ReplayPlayer(Playback playback) : playback_(std::move(playback)) {
    const Replay& replay = playback_.replay();
    for (std::size_t segment = 0; segment < replay.segments.size(); ++segment) {
        const std::vector<Round> fallback_frames =
            read_fallback_frames(replay.segments[segment], replay.setup).value_or(std::vector<Round>{});
        for (std::size_t frame = 1; frame < fallback_frames.size(); ++frame) {
            const Ticks at = std::min(replay.starts[segment] + frame_interval * static_cast<int>(frame),
                                      replay.starts[segment + 1]);
            if (fallback_frames[frame].phase == Phase::Playing &&
                fallback_frames[frame - 1].phase != Phase::Playing) {
                opening_ = at - Ticks{1s};
            }
            std::vector<ConfirmedEvent> happened;
            find_confirmed_events(fallback_frames[frame - 1], fallback_frames[frame], replay.setup, happened);
            for (const ConfirmedEvent& event : happened) {
                if (event.kind == ConfirmedEvent::Kind::Goal || event.kind == ConfirmedEvent::Kind::Finish ||
                    event.target) {
                    highlights_.push_back({at, event});
                }
            }
        }
    }
    seek(opening_);
}

void ReplayPlayer::update(Time elapsed) {
    events_.clear();
    confirmed_events_.clear();
    const FractionalTicks passed =
        paused_ ? FractionalTicks{} : FractionalTicks{std::min(elapsed, longest_frame)} * speed();
    after_end_ =
        is_at_end() ? std::min<FractionalTicks>(after_end_ + elapsed, results_time) : FractionalTicks{};
    for (fraction_ += passed.count(); fraction_ > 1 && !is_at_end(); fraction_ -= 1) {
        const Round before = playback_.round();
        before_ = poses_of(before);
        if (playback_.step()) {
            events_.insert(events_.end(), playback_.events().begin(), playback_.events().end());
            find_confirmed_events(before, playback_.round(), playback_.replay().setup, confirmed_events_);
        }
    }
    fraction_ = std::min(fraction_, 1.0);
    update_roster();
}

void ReplayPlayer::seek(Ticks moment) {
    // Before the first tick there is no marble to be seen.
    playback_.seek(std::max(moment, Ticks{1}));
    before_ = poses_of(playback_.round());
    fraction_ = 1;
    ++jumps_;
    update_roster();
}

void ReplayPlayer::seek_highlight(int way) {
    const Ticks now = playback_.position();
    Ticks target = way > 0 ? playback_.length() : opening_;
    for (const Highlight& highlight : highlights_) {
        const Ticks start = highlight.at - run_up;
        if (way > 0 && start > now) {
            target = std::min(target, start);
        } else if (way < 0 && start < now - 500ms) {
            target = start;
        }
    }
    seek(target);
}

void ReplayPlayer::toggle_pause() {
    paused_ = !paused_ && !is_at_end();
    if (is_at_end()) {
        seek(opening_);
    }
}

void ReplayPlayer::step(int ticks) {
    paused_ = true;
    seek(playback_.position() + Ticks{ticks});
}

void ReplayPlayer::change_speed(int way) {
    speed_ = static_cast<std::size_t>(
        std::clamp(static_cast<int>(speed_) + way, 0, static_cast<int>(speeds.size()) - 1));
}

Round ReplayPlayer::round() const {
    Round round = playback_.round();
    round.phase_age +=
        round.phase == Phase::Results ? std::chrono::duration_cast<Ticks>(after_end_) : Ticks{};
    return round;
}

MarblePoses ReplayPlayer::poses() const {
    return mix(before_, poses_of(round()), fraction_);
}

void ReplayPlayer::update_roster() {
    const ReplayRoster players = playback_.replay().roster_at(playback_.position());
    Roster roster;
    for (Slot slot = 0; slot < players.size(); ++slot) {
        if (!players[slot].name.empty()) {
            roster.entries.push_back({.slot = slot, .name = players[slot].name, .skin = players[slot].skin});
        }
    }
    room_.on_message(roster, {});
}

} // namespace marble::client
