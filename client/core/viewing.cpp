#include "client/core/viewing.h"

#include <algorithm>

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr Ticks run_up = 2s;

} // namespace

/// The highlights come from the film, which is quick, and is there under any rules.
Viewing::Viewing(Playback playback) : playback_(std::move(playback)) {
    const Replay& replay = playback_.replay();
    for (std::size_t segment = 0; segment < replay.segments.size(); ++segment) {
        const std::vector<Round> film =
            read_film(replay.segments[segment], replay.setup).value_or(std::vector<Round>{});
        for (std::size_t frame = 1; frame < film.size(); ++frame) {
            const Ticks at = std::min(replay.starts[segment] + frame_interval * static_cast<int>(frame),
                                      replay.starts[segment + 1]);
            opening_ = film[frame].phase == Phase::Playing && film[frame - 1].phase != Phase::Playing
                           ? at - Ticks{1s}
                           : opening_;
            std::vector<News> happened;
            gather_news(film[frame - 1], film[frame], replay.setup, happened);
            for (const News& news : happened) {
                if (news.kind == News::Kind::Goal || news.kind == News::Kind::Finish || news.culprit) {
                    highlights_.push_back({at, news});
                }
            }
        }
    }
    seek(opening_);
}

void Viewing::update(Time elapsed) {
    events_.clear();
    news_.clear();
    const FractionalTicks passed =
        paused_ ? FractionalTicks{} : FractionalTicks{std::min(elapsed, longest_frame)} * speed();
    after_end_ =
        is_at_end() ? std::min<FractionalTicks>(after_end_ + elapsed, results_time) : FractionalTicks{};
    for (fraction_ += passed.count(); fraction_ > 1 && !is_at_end(); fraction_ -= 1) {
        const Round before = playback_.round();
        before_ = scene_of(before);
        if (playback_.step()) {
            events_.insert(events_.end(), playback_.events().begin(), playback_.events().end());
            gather_news(before, playback_.round(), playback_.replay().setup, news_);
        }
    }
    fraction_ = std::min(fraction_, 1.0);
    recast();
}

void Viewing::seek(Ticks moment) {
    // Before the first tick there is no marble to be seen.
    playback_.seek(std::max(moment, Ticks{1}));
    before_ = scene_of(playback_.round());
    fraction_ = 1;
    ++jumps_;
    recast();
}

void Viewing::seek_highlight(int way) {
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

void Viewing::toggle_pause() {
    paused_ = !paused_ && !is_at_end();
    if (is_at_end()) {
        seek(opening_);
    }
}

void Viewing::step(int ticks) {
    paused_ = true;
    seek(playback_.position() + Ticks{ticks});
}

void Viewing::change_speed(int way) {
    speed_ = static_cast<std::size_t>(
        std::clamp(static_cast<int>(speed_) + way, 0, static_cast<int>(speeds.size()) - 1));
}

Round Viewing::round() const {
    Round round = playback_.round();
    round.phase_age +=
        round.phase == Phase::Results ? std::chrono::duration_cast<Ticks>(after_end_) : Ticks{};
    return round;
}

Scene Viewing::scene() const {
    return mix(before_, scene_of(round()), fraction_);
}

void Viewing::recast() {
    const Cast cast = playback_.replay().cast_at(playback_.position());
    Roster roster;
    for (Slot slot = 0; slot < cast.size(); ++slot) {
        if (!cast[slot].name.empty()) {
            roster.entries.push_back({.slot = slot, .name = cast[slot].name, .look = cast[slot].look});
        }
    }
    company_.learn(roster, {});
}

} // namespace marble
