// Steering by mouse: the marble rolls towards the pointer while the left button is held, and the right one
// dashes.
#pragma once

#include "client/platform/input_event.h"
#include "common/sim/input.h"

namespace marble::client {

class MouseSteering {
public:
    void handle(const InputEvent& event);
    /// Says where the marble is drawn, in pixels, and how many of those make a point. It holds for the next
    /// frame.
    void set_anchor(Vec2 marble, float scale) { next_ = {marble, scale}; }
    void end_frame();
    void release_all() { steers_ = dashes_ = false; }

    Input steering() const;

private:
    struct Anchor {
        Vec2 marble;
        float scale;
    };

    std::optional<Anchor> anchor_;
    std::optional<Anchor> next_;
    Vec2 pointer_;
    bool steers_ = false;
    bool dashes_ = false;
    /// A click that is over within one frame counts too.
    bool has_clicked_ = false;
};

} // namespace marble::client
