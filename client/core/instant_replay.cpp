#include "client/core/instant_replay.h"

#include "common/rules/spawning.h"

namespace marble::client {
namespace {

using namespace std::chrono_literals;

/// The live picture stays this long, and then the playback covers this much before and after the moment.
constexpr Time live_cheer = 400ms;
constexpr Time lead_in = 550ms;
constexpr Time follow_through = 200ms;
static_assert(live_cheer + (lead_in + follow_through) / InstantReplay::speed < bout_linger);
/// The deciding moment is looked for this far back, since the server confirms it only later.
constexpr Time oldest_moment = 2s;
constexpr double close_zoom = 0.55;

} // namespace

void InstantReplay::update(const FrameView& live, Time elapsed) {
    clock_ += elapsed;
    find_moment(live);
    records_.push_back({clock_, live.poses, {live.events.begin(), live.events.end()}});
    while (!showing_ && clock_ - records_.front().at > oldest_moment + lead_in) {
        records_.pop_front();
    }
    for (const ConfirmedEvent& event : live.confirmed_events) {
        const bool decides =
            event.kind == ConfirmedEvent::Kind::Goal || event.kind == ConfirmedEvent::Kind::BoutOver;
        if (decides && moment_ && clock_ - moment_->at <= oldest_moment) {
            showing_ = {*moment_, event, clock_ + live_cheer, live.round.bout.number};
        }
    }
    if (showing_ && (showing_->bout != live.round.bout.number || live.round.phase != Phase::Playing ||
                     clock_ - showing_->begins_at > (lead_in + follow_through) / speed)) {
        showing_.reset();
    }
    playing_ =
        showing_ && clock_ >= showing_->begins_at ? std::optional{play(*showing_, elapsed)} : std::nullopt;
    if (showing_) {
        focus_ = (playing_ ? playing_->poses : live.poses)[showing_->moment.subject].position;
    }
    closeness_ = std::lerp(closeness_, showing_ ? 1 : 0, ease(elapsed, showing_ ? 220ms : 110ms));
}

CameraPose InstantReplay::close_in(CameraPose pose) const {
    return {mix(pose.centre, focus_, closeness_),
            std::lerp(pose.zoom, std::min(pose.zoom, close_zoom), closeness_)};
}

void InstantReplay::find_moment(const FrameView& live) {
    const bool is_decided = live.round.bout.decided_at.has_value();
    if (live.setup.has_ball() && is_decided && !was_decided_) {
        moment_ = {clock_, live.round.ball()};
    }
    was_decided_ = is_decided;
    for (Slot slot = 0; !live.setup.has_ball() && !records_.empty() && slot < live.round.players.size();
         ++slot) {
        if (live.poses[slot].state == MarbleState::Falling &&
            records_.back().poses[slot].state == MarbleState::Rolling) {
            moment_ = {clock_, slot};
        }
    }
}

InstantReplay::Frame InstantReplay::play(const Showing& showing, Time elapsed) const {
    const auto shown_at = [&](Time moment) {
        return showing.moment.at - lead_in +
               std::chrono::duration_cast<Time>((moment - showing.begins_at) * speed);
    };
    const Time from = shown_at(clock_ - elapsed);
    const Time to = shown_at(clock_);
    const auto later = std::min(std::ranges::upper_bound(records_, to, {}, &Record::at), records_.end() - 1);
    const auto earlier = later == records_.begin() ? later : later - 1;
    const double share =
        later->at > earlier->at ? FractionalTicks{to - earlier->at} / (later->at - earlier->at) : 1;
    Frame frame{mix(earlier->poses, later->poses, std::clamp(share, 0.0, 1.0)), {}, {}};
    for (const Record& record : records_) {
        if (record.at > from && record.at <= to) {
            frame.events.insert(frame.events.end(), record.events.begin(), record.events.end());
        }
    }
    if (showing.moment.at > from && showing.moment.at <= to) {
        frame.confirmed_events.push_back(showing.event);
    }
    return frame;
}

} // namespace marble::client
