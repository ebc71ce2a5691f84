#include "tools/harness/event_matcher.h"

#include "client/core/event_filter.h"

#include <algorithm>

namespace marble::tools {
namespace {

bool is_same_event(const Event& a, const Event& b) {
    if (a.kind == EventKind::MarbleBump) {
        return b.kind == a.kind && std::minmax(a.marble, a.other) == std::minmax(b.marble, b.other);
    }
    return a.kind == b.kind && a.marble == b.marble && (!is_pick_up(a.kind) || a.position == b.position);
}

} // namespace

void EventMatcher::note_real(const Event& event, Tick tick) {
    const auto same = std::ranges::find_if(real_, [&](const Entry& real) {
        return tick - real.tick <= client::same_bump_time && is_same_event(real.event, event) &&
               !client::is_hit_after_graze(real.event.speed, event.speed);
    });
    if (same == real_.end()) {
        real_.push_back({event, tick});
    } else {
        same->event.speed = std::max(same->event.speed, event.speed);
    }
}

void EventMatcher::settle(Tick tick, MatchCounts& counts) {
    for (; !real_.empty() && real_.front().tick + late_ < tick; real_.pop_front()) {
        const Entry& real = real_.front();
        const auto match = std::ranges::find_if(shown_, [&](const Entry& shown) {
            return !shown.is_matched && is_same_event(shown.event, real.event) &&
                   shown.tick >= real.tick - early_ && shown.tick <= real.tick + late_;
        });
        const bool is_hard = real.event.speed >= client::hard_bump_speed;
        ++counts.real;
        counts.hard += is_hard ? 1U : 0U;
        if (match != shown_.end()) {
            match->is_matched = true;
        } else if (is_hard) {
            ++counts.hard_missed;
        }
    }
    for (; !shown_.empty() && shown_.front().tick + early_ + late_ < tick; shown_.pop_front()) {
        ++counts.shown;
        counts.phantoms += shown_.front().is_matched ? 0U : 1U;
    }
}

} // namespace marble::tools
