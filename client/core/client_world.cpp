#include "client/core/client_world.h"

#include "common/sim/object_set.h"

#include <algorithm>
#include <utility>

namespace marble::client {
namespace {

// An interpolated rival is drawn where it was, so a bump with it would happen in thin air. Those near enough
// to bump are therefore drawn as predicted, and the change between the two is gradual.
constexpr double predicted_within_px = 200;
constexpr double blend_band_px = 200;
constexpr std::chrono::milliseconds blend_period{100};
/// Objects are drawn at the predicted time, and would pass through an interpolated rival or leave it behind.
/// So where any move, all rivals on the screen are predicted.
constexpr double predicted_among_objects_px = 560;
/// A rival this far beyond the band can touch nothing that is not interpolated, so a rollback need not move
/// it.
constexpr double frozen_margin_px = 40;

// For one frame. Only after a stall, or from a server that means harm, is there more.
constexpr int max_resimulations = 8;
constexpr std::size_t max_pending_events = 256;

} // namespace

ClientWorld::ClientWorld(const Setup& setup, std::vector<Slot> own_slots, const Round& first,
                         bool predict_rivals, Time now)
    : setup_(setup), own_slots_(std::move(own_slots)), confirmed_(first), rivals_(first),
      prediction_(setup, own_slots_, first, predict_rivals), past_(setup, own_slots_, first, true),
      presentable_(first), interpolation_(first, now), smoothing_(setup.marbles()),
      prediction_weights_(setup.marbles(), 1), picker_(setup.marbles()), last_update_(now),
      interpolated_beyond_px_(blend_band_px + (setup.map().objects().has_motion() ? predicted_among_objects_px
                                                                                  : predicted_within_px)) {}

void ClientWorld::confirm(const Round& snapshot, const InputHistory& own_input, Time now) {
    if (snapshot.tick <= confirmed_.tick) {
        return;
    }
    if (pending_confirmed_events_.size() < max_pending_events) {
        find_confirmed_events(confirmed_, snapshot, setup_, pending_confirmed_events_);
    }
    std::vector<TimedEvent> events;
    if (fresh_snapshots_ < max_resimulations) {
        ++fresh_snapshots_;
        past_.rollback(confirmed_);
        past_.simulate_to(snapshot.tick, {own_input, rivals_}, events);
        check_outcomes(confirmed_, snapshot, setup_.map(), events);
    }
    std::ranges::copy(events, std::back_inserter(pending_past_events_));
    interpolation_.add(snapshot, std::move(events), now);
    confirmed_ = snapshot;
    rivals_.confirm(snapshot);
    needs_rollback_ = true;
}

void ClientWorld::learn(const InputRun& run) {
    if (rivals_.add(run)) {
        needs_rollback_ = true;
    }
}

void ClientWorld::update(Tick clock, const InputHistory& own_input, const LocalInput& held, Time now) {
    const Time elapsed = now - std::exchange(last_update_, now);
    const KnownInput known{own_input, rivals_};
    fresh_snapshots_ = 0;
    confirmed_events_ = std::exchange(pending_confirmed_events_, {});
    past_events_ = std::exchange(pending_past_events_, {});
    own_correction_ = {};

    prediction_.simulate_to(clock, known, held_events_);
    if (needs_rollback_) {
        needs_rollback_ = false;
        reconcile(clock, known);
    }
    prediction_.peek(clock, known, held);
    smooth(elapsed);

    pick_events(interpolation_.advance(elapsed, now));
}

bool ClientWorld::is_steering() const {
    return std::ranges::any_of(own_slots_, [&](Slot own) { return is_steered(presentable_, own); });
}

bool ClientWorld::is_own(Slot slot) const {
    return std::ranges::find(own_slots_, slot) != own_slots_.end();
}

std::optional<Ticks> ClientWorld::unknown_window() const {
    std::optional<Ticks> window;
    double nearest_px = predicted_within_px;
    for (Slot slot = 0; slot < setup_.capacity; ++slot) {
        const std::optional<Fixed> distance = is_own(slot) ? std::nullopt : distance_to_own(slot);
        if (distance && is_steered(predicted(), slot) && in_px(*distance) < nearest_px) {
            nearest_px = in_px(*distance);
            window = std::max(predicted().tick - rivals_.known_until(slot), Ticks{});
        }
    }
    return window;
}

MarblePoses ClientWorld::poses(double fraction) const {
    MarblePoses poses;
    for (Slot slot = 0; slot < setup_.marbles(); ++slot) {
        const MarblePose present = pose_of(presentable_, slot);
        MarblePose coming = pose_of(prediction_.coming(), slot);
        if (present.state == MarbleState::Rolling && coming.is_on_map()) {
            // The coming tick has not been judged, so only its motion is shown.
            coming.state = present.state;
            coming.fallen = present.fallen;
            coming.power = present.power;
        }
        MarblePose predicted = mix(present, coming, fraction);
        predicted.position += smoothing_[slot].offset();
        poses.push_back(is_own(slot)
                            ? predicted
                            : mix(interpolation_.marble(slot), predicted, prediction_weights_[slot]));
    }
    return poses;
}

void ClientWorld::reconcile(Tick clock, const KnownInput& known) {
    const MarblePoses before = poses_of(predicted());
    held_events_.clear();
    prediction_.rollback(confirmed_);
    for (Slot slot = 0; slot < setup_.capacity; ++slot) {
        if (prediction_weights_[slot] == 0 && !is_own(slot) &&
            distance_to_own(slot) > px(static_cast<int>(interpolated_beyond_px_ + frozen_margin_px))) {
            prediction_.freeze(slot);
        }
    }
    prediction_.simulate_to(clock, known, held_events_);
    for (Slot slot = 0; slot < setup_.marbles(); ++slot) {
        const Fixed jump = smoothing_[slot].absorb(before[slot], pose_of(predicted(), slot));
        if (slot == own_slots_.front()) {
            own_correction_.jump = jump;
        }
    }
}

void ClientWorld::smooth(Time elapsed) {
    const double blend = ease(elapsed, blend_period);
    for (Slot slot = 0; slot < setup_.marbles(); ++slot) {
        const Fixed slide = smoothing_[slot].fade(elapsed);
        if (slot == own_slots_.front()) {
            own_correction_.slide = slide;
        }
        const std::optional<Fixed> distance = distance_to_own(slot);
        const double wanted = distance ? (interpolated_beyond_px_ - in_px(*distance)) / blend_band_px : 0;
        // The weight heads for a little beyond its ends, so that it reaches them.
        const double eased = std::lerp(prediction_weights_[slot], std::clamp(wanted, -0.02, 1.02), blend);
        prediction_weights_[slot] = std::clamp(eased, 0.0, 1.0);
    }
}

void ClientWorld::pick_events(const std::vector<TimedEvent>& played_back) {
    picker_.begin_frame(confirmed_.tick);
    for (const TimedEvent& timed : past_events_) {
        if (is_drawn_predicted(timed.event)) {
            picker_.offer(timed);
        }
    }
    for (const TimedEvent& timed : played_back) {
        if (!is_drawn_predicted(timed.event)) {
            picker_.offer(timed);
        }
    }
    picker_.offer_predicted(held_events_, {predicted(), own_slots_, rivals_},
                            [this](const Event& event) { return is_drawn_predicted(event); });
    presentable_ = predicted();
    for (const TimedEvent& timed : held_events_) {
        hide_outcome(timed.event, confirmed_, setup_.map(), presentable_);
    }
}

bool ClientWorld::is_drawn_predicted(const Event& event) const {
    return is_own(event.marble) || prediction_weights_[event.marble] >= 0.5;
}

std::optional<Fixed> ClientWorld::distance_to_own(Slot slot) const {
    const std::vector<Marble>& marbles = predicted().world.marbles;
    std::optional<Fixed> least;
    for (const Slot own : own_slots_) {
        if (is_steered(predicted(), own) && predicted().in_use(slot)) {
            const Fixed distance = length(marbles[slot].position - marbles[own].position);
            least = std::min(distance, least.value_or(distance));
        }
    }
    return least;
}

} // namespace marble::client
