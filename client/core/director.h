// Chooses what the camera looks at: the players' own marbles, or while they have none in play, someone
// else's.
#pragma once

#include "client/core/camera.h"
#include "client/core/sight.h"

#include <optional>

namespace marble {

class Director {
public:
    /// What a spectator does with their controls in one frame.
    struct Wishes {
        /// Moves a free camera. Otherwise a push to one side goes to the next marble.
        Input steering;
        bool toggle_free = false;
    };

    Shot shoot(const Sight& sight, Wishes wishes, Vec half_view, Time elapsed);

    /// None of the players' marbles has been in play for a moment.
    bool is_spectating() const { return idle_for_ >= linger; }
    bool is_free() const { return is_spectating() && free_; }
    /// The marble that a spectator follows.
    std::optional<Slot> subject() const { return is_spectating() && !free_ ? subject_ : std::nullopt; }

private:
    /// Long enough to see oneself finish.
    static constexpr std::chrono::seconds linger{1};
    /// With one leader, so that a close race does not throw the camera about.
    static constexpr std::chrono::seconds least_stay{2};

    void choose_subject(const Sight& sight, int way);

    Camera camera_;
    Time idle_for_ = linger;
    bool free_ = false;
    std::optional<Slot> subject_;
    bool chosen_ = false;
    Time subject_for_{};
    int last_way_ = 0;
    std::vector<DrawnMarble> shown_;
};

} // namespace marble
