#include "client/core/camera.h"

#include "client/core/easing.h"

#include <algorithm>

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr Time lead_period = 250ms;
constexpr Time glide_period = 90ms;
/// How much of the dark beyond the map's edge may be shown. It keeps a marble there clear of the HUD.
constexpr Fixed border = 144_px;

Fixed keep_on_map(Fixed centre, Fixed map_size, Fixed half_view) {
    const Fixed low = half_view - border;
    const Fixed high = map_size - low;
    return low < high ? std::clamp(centre, low, high) : map_size / 2;
}

} // namespace

Vec Camera::follow(const DrawnMarble& marble, const Map& map, Vec half_view, Time elapsed) {
    if (last_ && was_moved(*last_, marble)) {
        glide_ += last_->position - marble.position;
    }
    last_ = marble;
    glide_ = times(glide_, 1 - ease(elapsed, glide_period));

    // However fast it goes, the marble stays well inside the picture.
    const Vec most = times(half_view, 0.6);
    const Vec ahead = marble.velocity * look_ahead.count();
    lead_ = mix(lead_, {std::clamp(ahead.x, -most.x, most.x), std::clamp(ahead.y, -most.y, most.y)},
                ease(elapsed, lead_period));

    const Vec centre = marble.position + lead_ + glide_;
    return {keep_on_map(centre.x, tile_size * map.width(), half_view.x),
            keep_on_map(centre.y, tile_size * map.height(), half_view.y)};
}

} // namespace marble
