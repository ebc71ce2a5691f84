// Decides which part of the map is shown. It holds all the marbles that it is given, and looks ahead along
// their velocity so that a fast player sees what is coming.
#pragma once

#include "client/core/marble_pose.h"
#include "common/net/datagram.h"

#include <optional>
#include <span>

namespace marble::client {

struct CameraPose {
    Vec centre;
    /// The zoom is how many times more of the map than usual is shown.
    double zoom = 1;
};

class Camera {
public:
    static constexpr Ticks look_ahead{25};
    /// A map that fits at this zoom is shown whole, and does not move.
    static constexpr double whole_map_zoom = 1.5;
    /// The largest zoom bounds the work of a frame, when the players at one machine are far apart on a huge
    /// map.
    static constexpr double max_zoom = 6;

    /// Returns the pose that holds all `marbles`, of which there must be one. `half_view` is half the size of
    /// what a zoom of 1 shows.
    CameraPose follow(std::span<const MarblePose> marbles, const Map& map, Vec half_view, Time elapsed);

    /// Closes in on the floor that has not crumbled yet, and on the `marbles`. The map must fit on the
    /// screen.
    CameraPose follow_floor(std::span<const MarblePose> marbles, const Map& map, const World& world,
                            Vec half_view, Time elapsed);
    /// Moves freely, as `input` steers it.
    CameraPose roam(Input input, const Map& map, Time elapsed);

    /// Makes the next `follow` glide over from where the camera is.
    void change_subject() { subject_changed_ = true; }

    /// Returns the pose that shows the whole map, or nothing if the map is too large for that.
    static std::optional<CameraPose> whole(const Map& map, Vec half_view);

private:
    std::vector<MarblePose> last_;
    bool subject_changed_ = false;
    std::optional<CameraPose> camera_pose_;
    Vec last_middle_;
    Vec lead_;
    /// The camera's remaining offset from marbles that were put somewhere else.
    Vec glide_;
};

} // namespace marble::client
