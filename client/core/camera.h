// Follows a marble, looking ahead along its velocity so that a fast player sees what is coming.
#pragma once

#include "client/core/scene.h"
#include "common/net/datagram.h"

#include <optional>

namespace marble {

class Camera {
public:
    static constexpr Ticks look_ahead{25};

    /// `half_view` is half the size of what is shown. The result is the point to put in its middle.
    Vec follow(const DrawnMarble& marble, const Map& map, Vec half_view, Time elapsed);

private:
    std::optional<DrawnMarble> last_;
    Vec lead_;
    /// What is left of the way to a marble that was put somewhere else.
    Vec glide_;
};

} // namespace marble
