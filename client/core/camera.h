// Decides which part of the map is shown. It holds all the marbles that it is given, and looks ahead along
// their velocity so that a fast player sees what is coming.
#pragma once

#include "client/core/scene.h"
#include "common/net/datagram.h"

#include <optional>
#include <span>

namespace marble {

struct Shot {
    Vec centre;
    /// How many times more of the map than usual is shown.
    double zoom = 1;
};

class Camera {
public:
    static constexpr Ticks look_ahead{25};
    /// A map that fits at this zoom is shown whole, and does not move.
    static constexpr double whole_map_zoom = 1.5;
    /// It bounds the work of a frame, when the players at one machine are far apart on a huge map.
    static constexpr double max_zoom = 6;

    /// `half_view` is half the size of what is shown at a zoom of 1. There must be a marble.
    Shot follow(std::span<const DrawnMarble> marbles, const Map& map, Vec half_view, Time elapsed);

    /// Moves freely, as `input` steers it.
    Shot roam(Input input, const Map& map, Time elapsed);

    /// The next `follow` glides over from where the camera is.
    void change_subject() { subject_changed_ = true; }

    /// Nothing if the map is too large to be shown whole.
    static std::optional<Shot> whole(const Map& map, Vec half_view);

private:
    std::vector<DrawnMarble> last_;
    bool subject_changed_ = false;
    std::optional<Shot> shot_;
    Vec last_middle_;
    Vec lead_;
    /// What is left of the way to marbles that were put somewhere else.
    Vec glide_;
};

} // namespace marble
