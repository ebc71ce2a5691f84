#include "tools/harness/event_matcher.h"

#include <algorithm>

namespace marble::tools {
namespace {

constexpr Ticks same_bump{15};

bool is_same_event(const Event& a, const Event& b) {
    if (a.kind == EventKind::MarbleBump) {
        return b.kind == a.kind && std::minmax(a.marble, a.other) == std::minmax(b.marble, b.other);
    }
    return a.kind == b.kind && a.marble == b.marble && (!is_pick_up(a.kind) || a.position == b.position);
}

} // namespace

void EventMatcher::note_real(const Event& event, Tick tick) {
    const auto is_recent = [&](const Entry& real) {
        return tick - real.tick <= same_bump && is_same_event(real.event, event);
    };
    if (std::ranges::none_of(real_, is_recent)) {
        real_.push_back({event, tick});
    }
}

void EventMatcher::settle(Tick tick, MatchCounts& counts) {
    for (; !real_.empty() && real_.front().tick + late_ < tick; real_.pop_front()) {
        const Entry& real = real_.front();
        const auto match = std::ranges::find_if(shown_, [&](const Entry& shown) {
            return !shown.is_matched && is_same_event(shown.event, real.event) &&
                   shown.tick >= real.tick - early_ && shown.tick <= real.tick + late_;
        });
        const bool is_hard = real.event.speed >= hard_speed;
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
