#include "client/core/error_smoothing.h"

#include "client/core/easing.h"

namespace marble::client {
namespace {

/// A correction is all but gone after three of these.
constexpr std::chrono::milliseconds correction_period{27};
/// A larger one is shown as the jump that it is.
constexpr Fixed max_smoothed_correction = 96_px;

} // namespace

Fixed ErrorSmoothing::absorb(const MarblePose& before, const MarblePose& after) {
    const bool is_far = squared(before.position - after.position) > squared(max_smoothed_correction);
    if (!before.is_on_map() || !after.is_on_map() || before.teleports != after.teleports ||
        (is_far && (was_moved(before, after) || before.state != after.state))) {
        offset_ = {};
        return {};
    }
    offset_ += before.position - after.position;
    return length(before.position - after.position);
}

Fixed ErrorSmoothing::fade(Time elapsed) {
    const Vec before = offset_;
    offset_ = squared(offset_) < squared(max_smoothed_correction)
                  ? times(offset_, 1 - ease(elapsed, correction_period))
                  : Vec{};
    return length(before - offset_);
}

} // namespace marble::client
