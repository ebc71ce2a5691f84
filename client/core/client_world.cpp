#include "client/core/client_world.h"

#include <algorithm>
#include <utility>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

/// A correction is all but gone after three of these.
constexpr Time correction_period = 33ms;
/// A larger one is shown as the jump that it is.
constexpr Fixed max_smoothed_correction = 96_px;

// An interpolated rival is drawn where it was, so a bump with it would happen in thin air. Those near enough
// to bump are therefore drawn as predicted, and the change between the two is gradual.
constexpr double predicted_within_px = 200;
constexpr double interpolated_beyond_px = 400;
constexpr Time blend_period = 100ms;

// For one frame. Only after a stall, or from a server that means harm, is there more.
constexpr int max_resimulations = 8;
constexpr std::size_t max_pending_events = 256;

bool is_steered(const Round& round, Slot slot) {
    return is_in_play(round.world.marbles[slot].state) || round.players[slot].hovering;
}

} // namespace

ClientWorld::ClientWorld(const Setup& setup, std::vector<Slot> own_slots, const Round& first,
                         bool predict_rivals, Time now)
    : setup_(setup), own_slots_(std::move(own_slots)), confirmed_(first),
      prediction_(setup, own_slots_, first, predict_rivals), interpolation_(first, now),
      smoothing_(setup.marbles()), remote_sim_(setup, {}, first, true), last_update_(now) {}

void ClientWorld::confirm(const Round& snapshot, Time now) {
    if (snapshot.tick <= confirmed_.tick) {
        return;
    }
    if (pending_events_.size() < max_pending_events) {
        find_confirmed_events(confirmed_, snapshot, setup_, pending_events_);
    }
    std::vector<Event> events;
    bool any_played_back = false;
    for (Slot slot = 0; slot < smoothing_.size(); ++slot) {
        any_played_back =
            any_played_back || (snapshot.in_use(slot) && smoothing_[slot].prediction_weight < 0.5);
    }
    if (any_played_back && fresh_snapshots_ < max_resimulations) {
        remote_sim_.rollback(confirmed_);
        remote_sim_.simulate_to(snapshot.tick, InputHistory{{}, 0}, events);
    }
    confirmed_ = snapshot;
    fresh_snapshots_ = std::min(fresh_snapshots_ + 1, max_resimulations);
    interpolation_.add(snapshot, std::move(events), now);
}

void ClientWorld::update(Tick clock, const InputHistory& input_history, const LocalInput& input, Time now) {
    const Time elapsed = now - std::exchange(last_update_, now);
    events_.clear();
    confirmed_events_ = std::exchange(pending_events_, {});
    own_correction_ = {};
    prediction_.simulate_to(clock, input_history, events_);
    smooth(elapsed);
    if (fresh_snapshots_ > 0) {
        fresh_snapshots_ = 0;
        reconcile(clock, input_history);
    }
    std::erase_if(events_, [&](const Event& event) { return !is_drawn_predicted(event); });
    prediction_.peek(clock, input);
    std::ranges::copy_if(interpolation_.advance(elapsed, now), std::back_inserter(events_),
                         [&](const Event& event) { return !is_drawn_predicted(event); });
}

bool ClientWorld::is_steering() const {
    return std::ranges::any_of(own_slots_, [&](Slot own) { return is_steered(predicted(), own); });
}

bool ClientWorld::is_drawn_predicted(const Event& event) const {
    return is_own(event.marble) || smoothing_[event.marble].prediction_weight >= 0.5;
}

bool ClientWorld::is_own(Slot slot) const {
    return std::ranges::find(own_slots_, slot) != own_slots_.end();
}

MarblePoses ClientWorld::poses(double fraction) const {
    MarblePoses poses;
    for (Slot slot = 0; slot < setup_.marbles(); ++slot) {
        MarblePose predicted =
            mix(pose_of(prediction_.present(), slot), pose_of(prediction_.coming(), slot), fraction);
        predicted.position += smoothing_[slot].offset;
        poses.push_back(
            is_own(slot) ? predicted
                         : mix(interpolation_.marble(slot), predicted, smoothing_[slot].prediction_weight));
    }
    return poses;
}

void ClientWorld::reconcile(Tick clock, const InputHistory& input_history) {
    const MarblePoses before = poses_of(predicted());
    prediction_.rollback(confirmed_);
    prediction_.simulate_to(clock, input_history, events_);

    for (Slot slot = 0; slot < setup_.marbles(); ++slot) {
        const MarblePose after = pose_of(predicted(), slot);
        const Vec offset = smoothing_[slot].offset + before[slot].position - after.position;
        const bool smoothable = after.is_on_map() && before[slot].is_on_map() &&
                                squared(offset) < squared(max_smoothed_correction);
        smoothing_[slot].offset = smoothable ? offset : Vec{};
        if (slot == own_slots_.front() && smoothable) {
            own_correction_ = length(before[slot].position - after.position);
        }
    }
}

void ClientWorld::smooth(Time elapsed) {
    const std::vector<Marble>& marbles = predicted().world.marbles;
    for (Slot slot = 0; slot < setup_.marbles(); ++slot) {
        double nearest_px = interpolated_beyond_px;
        for (const Slot own : own_slots_) {
            if (is_steered(predicted(), own) && predicted().in_use(slot)) {
                nearest_px =
                    std::min(nearest_px, in_px(length(marbles[slot].position - marbles[own].position)));
            }
        }
        const double wanted = std::min(
            (interpolated_beyond_px - nearest_px) / (interpolated_beyond_px - predicted_within_px), 1.0);
        Smoothing& smoothing = smoothing_[slot];
        smoothing.prediction_weight =
            std::lerp(smoothing.prediction_weight, wanted, ease(elapsed, blend_period));
        smoothing.offset = times(smoothing.offset, 1 - ease(elapsed, correction_period));
    }
}

} // namespace marble::client
