#include "client/core/camera.h"

#include "client/core/easing.h"

#include <algorithm>
#include <functional>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

constexpr Time lead_period = 250ms;
constexpr Time glide_period = 90ms;
constexpr Time zoom_period = 300ms;
/// How much of the dark beyond the map's edge may be shown. It keeps a marble there clear of the HUD.
constexpr Fixed border = 144_px;
/// The room around a map that is shown whole, and around the outermost of several marbles.
constexpr Vec map_margin{12_px, 56_px};
constexpr Fixed marble_margin = 150_px;
constexpr double roaming_px_per_s = 700;

Vec size_of(const Map& map) {
    return top_left({map.width(), map.height()});
}

Fixed keep_on_map(Fixed centre, Fixed map_size, Fixed half_view) {
    const Fixed low = half_view - border;
    const Fixed high = map_size - low;
    return low < high ? std::clamp(centre, low, high) : map_size / 2;
}

double zoom_to_hold(Vec half_size, Vec half_view) {
    return std::max(in_px(half_size.x) / in_px(half_view.x), in_px(half_size.y) / in_px(half_view.y));
}

} // namespace

std::optional<CameraPose> Camera::whole(const Map& map, Vec half_view) {
    const double zoom = zoom_to_hold(size_of(map) / 2 + map_margin, half_view);
    // A little higher than the middle, since most of the HUD is at the top.
    const CameraPose camera_pose{size_of(map) / 2 - Vec{{}, map_margin.y / 3}, std::max(zoom, 0.8)};
    return zoom <= whole_map_zoom ? std::optional{camera_pose} : std::nullopt;
}

CameraPose Camera::follow(std::span<const MarblePose> marbles, const Map& map, Vec half_view, Time elapsed) {
    if (const auto fixed = whole(map, half_view)) {
        return *(camera_pose_ = fixed);
    }
    Vec low = marbles.front().position;
    Vec high = low;
    Vec velocity;
    for (const MarblePose& marble : marbles) {
        low = {std::min(low.x, marble.position.x), std::min(low.y, marble.position.y)};
        high = {std::max(high.x, marble.position.x), std::max(high.y, marble.position.y)};
        velocity += marble.velocity / static_cast<int>(marbles.size());
    }
    const Vec middle = low + (high - low) / 2;
    const bool rolled = std::ranges::equal(last_, marbles, std::not_fn(was_moved));
    if (camera_pose_ && (subject_changed_ || !rolled)) {
        subject_changed_ = false;
        glide_ += last_middle_ - middle;
    }
    last_.assign(marbles.begin(), marbles.end());
    last_middle_ = middle;
    glide_ = times(glide_, 1 - ease(elapsed, glide_period));

    const Vec spread = (high - low) / 2;
    const double wanted =
        std::clamp(zoom_to_hold(spread + Vec{marble_margin, marble_margin}, half_view), 1.0, max_zoom);
    const double zoom =
        camera_pose_ ? std::lerp(camera_pose_->zoom, wanted,
                                 ease(elapsed, wanted > camera_pose_->zoom ? glide_period : zoom_period))
                     : wanted;
    const Vec half = times(half_view, zoom);

    // However fast they go, the marbles stay well inside the picture.
    const Vec most = times({std::max(half.x - spread.x, Fixed{}), std::max(half.y - spread.y, Fixed{})}, 0.6);
    const Vec ahead = velocity * look_ahead.count();
    lead_ = mix(lead_, {std::clamp(ahead.x, -most.x, most.x), std::clamp(ahead.y, -most.y, most.y)},
                ease(elapsed, lead_period));

    const Vec centre = middle + lead_ + glide_;
    camera_pose_ = {
        {keep_on_map(centre.x, size_of(map).x, half.x), keep_on_map(centre.y, size_of(map).y, half.y)}, zoom};
    return *camera_pose_;
}

CameraPose Camera::follow_floor(std::span<const MarblePose> marbles, const Map& map, const World& world,
                                Vec half_view, Time elapsed) {
    constexpr double closest_zoom = 0.6;
    Vec low = marbles.front().position;
    Vec high = low;
    const auto include = [&](Vec point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    };
    for (const MarblePose& marble : marbles) {
        include(marble.position);
    }
    for (int tile = 0; tile < map.width() * map.height(); ++tile) {
        const TilePos at{tile % map.width(), tile / map.width()};
        if (map.cell(at).remoteness < world.brink && map.surface(centre(at)) != Tile::Drop) {
            include(centre(at));
        }
    }
    const CameraPose widest = *whole(map, half_view);
    const double zoom = zoom_to_hold((high - low) / 2 + map_margin + Vec{tile_size, tile_size}, half_view);
    const CameraPose wanted =
        zoom < widest.zoom
            ? CameraPose{low + (high - low) / 2 - Vec{{}, map_margin.y / 3}, std::max(zoom, closest_zoom)}
            : widest;
    const CameraPose before = camera_pose_.value_or(widest);
    const double share = ease(elapsed, wanted.zoom > before.zoom ? glide_period : 3 * zoom_period);
    return *(camera_pose_ = CameraPose{mix(before.centre, wanted.centre, share),
                                       std::lerp(before.zoom, wanted.zoom, share)});
}

CameraPose Camera::roam(Input input, const Map& map, Time elapsed) {
    CameraPose camera_pose = camera_pose_.value_or(CameraPose{size_of(map) / 2});
    const double seconds = std::min(std::chrono::duration<double>{elapsed}.count(), 0.25);
    camera_pose.centre += times({px(input.x), px(input.y)}, roaming_px_per_s * seconds / Input::full);
    camera_pose.centre = {std::clamp(camera_pose.centre.x, Fixed{}, size_of(map).x),
                          std::clamp(camera_pose.centre.y, Fixed{}, size_of(map).y)};
    last_middle_ = camera_pose.centre;
    lead_ = glide_ = {};
    subject_changed_ = true;
    return *(camera_pose_ = camera_pose);
}

} // namespace marble::client
